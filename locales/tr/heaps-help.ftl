heaps-help-a = Bir yığın ya da konumun ilk sayısı
heaps-help-b = İkincisi
heaps-help-c = Üçüncüsü
heaps-help-d = Dördüncüsü
heaps-help-take = Her hamlede tek bir yığından bu miktarlardan biri alınır: 1,3,4 ya da 2..5
heaps-help-octal = Sekizli kodla verilen oyun: 0.77 gibi
heaps-help-rule = Hamleden sonra kalan sayılar: 'n-k^2' ya da 'a-k,b | a,b-k' gibi; ya da nim, wythoff, fibonacci, squares, grundy, kayles, dawson
heaps-help-part = Dersin bölümü
heaps-help-all = Kazandıran hamlelerden sonra kalan bütün konumları listele
heaps-help-side = Gösterilecek aralık; tek sayı, 0'dan o sayıya kadar demektir
heaps-help-teaser = Nim ya da kuralını sizin koyduğunuz bir taş alma oyunu. Kim kazanır?
heaps-help-rules =
    İki oyuncu sırayla bazı doğal sayıları değiştirir; hamle yapamayan kaybeder. Kural verilmezse oyun Nim'dir: her hamlede tek bir yığından istendiği kadar taş alınır.
    Kural, hamleden sonra kalan sayıları verir. Hamleden önceki sayılar a (ya da n), b, c ve d'dir; k, l ve m ise oyuncunun 1'den başlayan seçimleridir. "|" ya da "or" seçenekleri ayırır, "&" oyunu parçalara böler; "for k in 1..3" ve "where k<n" hamleyi kısıtlar. Kuralınkinden çok sayı verilirse oyunların toplamı oynanır ve her hamle tek bir parçayı değiştirir.
heaps-question-winner = Kim kazanır ve ne oynamalı
heaps-question-move = Kazandıran hamleden sonraki konum
heaps-question-grundy = Sprague-Grundy değeri
heaps-question-line = Kazananın hiç hata yapmadığı bir oyunun bütün konumları
heaps-question-period = Tek yığının Grundy değerlerinin kanıtlanmış periyodu
heaps-question-draw = Kimin nerede kazandığının SVG resmi: tek sayı için şerit, iki sayı için tablo
