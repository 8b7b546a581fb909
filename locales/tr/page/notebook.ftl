notebook = Defter
notebook-title = Defteriniz
notebook-about = Çalışmanız bu tarayıcıda saklanır; kurallar değişince yeni bir sayfa açılır. Tarayıcı onu silebilir (Safari bir hafta kullanılmayınca silebiliyor); kalmasını istediklerinizi dosyaya kaydedin.
notebook-unsaved = Bu tarayıcı çalışmanızı saklamıyor. Kaybetmemek için sekmeyi kapatmadan önce dosyaya kaydedin.
notebook-empty = Henüz hiçbir şey yazılmamış.
notebook-others = Başka kurallarla yaptıklarınız
notebook-games = Uydurduğunuz oyunlar
notebook-usual = Özel kural yok
notebook-clear = Bu sayfayı temizle
notebook-restore = Geri getir
notebook-open = Teslim et ya da kaydet

reason-title = Neden böyle düşünüyorum?
reason-intro = Ne fark ettiniz? Bu neden her zaman doğru olsun? Kendi sözlerinizle anlatın.
reason-full = Kutu en çok { $most } karakter alır ve doldu.

aside-title = Kenara ayrılanlar
aside-about = Bunlar ya temizlendi ya da sayfadakilerden farklı. Geri getirirseniz yerini aldıkları yanıtlar kenara ayrılır.
aside-count = { $count } yanıt

brought-added = Defterinize { $count } yanıt eklendi.
brought-differing = { $count } yanıt sizinkinden farklı. Sizinki yerinde duruyor; gelen ise Araştır bölümünde, kendi sayfasının sonunda kenara ayrıldı.
brought-nothing = Bu dosyadaki her şey defterinizde zaten vardı.
brought-not-mine = Benim değil: ayrı tut
parcel-cut = Bu defter bağlantısı bozuk ya da eksik. Bağlantıyı yeniden ya da dosya olarak isteyin.
parcel-not-notebook = Bu bir defter dosyası değil ya da bozuk. Hiçbir şey değişmedi.
parcel-newer = Bu defter, oyun programının daha yeni bir sürümünden geliyor. O sürümle açın.
parcel-too-large = Bu, defter olamayacak kadar büyük. Hiçbir şey değişmedi.
parcel-partial = Bu defterin bir kısmı bozuk ya da oyun programının daha yeni bir sürümünden geliyor. Geri kalanı açıldı.

hand-in-title = Teslim edin
hand-in-about =
    { $count ->
        [0] Adınızı, açık olan oyunu ve varsa uydurduğunuz oyunları teslim edersiniz. Hiçbir şey kendiliğinden gönderilmez: bağlantıyı ya da dosyayı öğretmeninize siz verin.
       *[other] Defterinizin tamamını ({ $count } sayfa) adınızla teslim edersiniz. Hiçbir şey kendiliğinden gönderilmez: bağlantıyı ya da dosyayı öğretmeninize siz verin.
    }
hand-in-name = Adınız
hand-in-name-needed = Bağlantıyı ve dosyayı almak için adınızı yazın.
hand-in-link = Öğretmeniniz için bağlantı
hand-in-copy = Bağlantıyı kopyala
hand-in-file = Dosya olarak teslim et
hand-in-local = Bu bağlantı başka bir cihazda açılmayabilir. En iyisi dosyayı teslim edin.
keep-title = Kopyasını saklayın ya da açın
keep-save = Dosyaya kaydet
keep-open = Dosya aç
keep-file-name = defter

handed-title = Teslim eden: { $name }
handed-nameless = Adsız çalışma
handed-about = Sizin defterinizden ayrı tutuluyor.
handed-changed = Geldikten sonra bu cihazda değiştirildi. Sizin defterinizden ayrı tutuluyor.
handed-empty = İçinde hiçbir şey yazılı değil.
handed-games = Uydurduğu oyunlar:
handed-own = Kendi defterimi aç
handed-keep = Bu benim: defterime ekle
handed-gone = Bu adres, başka bir cihazda teslim alınmış ya da silinmiş bir deftere ait. Şu an kendi defteriniz açık.
received-title = Size teslim edilenler
received-facts = Açılış: { $when }
received-changed = Açılış: { $when }; burada değiştirildi
