heaps-rule-nim = Her hamlede { $is_sum ->
        [yes] tek bir yığından
       *[no] yığından
    } istendiği kadar taş alınır.
heaps-rule-nim-numbers = Her hamlede sayılardan biri istendiği kadar küçültülür.
heaps-rule-take = Her hamlede { $is_sum ->
        [yes] tek bir yığından
       *[no] yığından
    } { $amounts } taş alınır.
heaps-amount-range = { $least } ila { $most }
heaps-rule-take-named = Her hamlede { $is_sum ->
        [yes] tek bir yığından
       *[no] yığından
    } { $kind } ({ $amounts }) kadar taş alınır.
heaps-rule-take-kind = Her hamlede { $is_sum ->
        [yes] tek bir yığından
       *[no] yığından
    } { $kind } kadar taş alınır.
heaps-rule-take-written = Her hamlede { $is_sum ->
        [yes] tek bir yığından
       *[no] yığından
    } { $amounts } taş alınır; kural: { $rule }.
heaps-amount-square = bir tam kare
heaps-amount-prime = bir asal sayı
heaps-amount-power-of-2 = 2'nin bir kuvveti
heaps-amount-fibonacci = bir Fibonacci sayısı
heaps-amount-divisor = taş sayısının kendisinden küçük bir böleni
heaps-amount-half = en çok yarısı
heaps-rule-race = Her hamlede sayıya { $amounts } eklenir; sayı { $goal } sınırını geçemez.
heaps-fact-take-kind = { $kind } kadar taş al
heaps-fact-race = { DATIVE($goal) } kadar yarış
heaps-rule-grundy = Her hamlede bir yığın, taş sayıları farklı iki yığına bölünür.
heaps-rule-wythoff = Her hamlede iki sayının birinden istendiği kadar ya da ikisinden de aynı miktar çıkarılır.
heaps-rule-fibonacci = İlk sayı bir yığındır; ikincisi ondan en çok kaç taş alınabileceğini söyler. Her hamleden sonra bu sınır, az önce alınanın iki katı olur.
heaps-rule-no-move = Hiçbir konumda hamle yoktur.
heaps-rule-octal = Her hamlede { $ways }.
heaps-way-or = { $others }; ya da { $last }
heaps-way-split = bir yığın ikiye bölünür
heaps-way-clear = { $taken } taşlık bir yığının tamamı alınır
heaps-way-shrink = bir yığından, yığını bitirmemek koşuluyla { $taken } taş alınır
heaps-way-take = bir yığından { $taken } taş alınır
heaps-way-take-and-split = bir yığından { $taken } taş alınıp kalanı ikiye bölünür
heaps-way-clear-or-split = bir yığından { $taken } taş alınır ve geriye ya hiç taş kalmaz ya da iki yığın kalır
heaps-way-shrink-or-split = bir yığından, yığını bitirmemek koşuluyla { $taken } taş alınır ve istenirse kalanı ikiye bölünür
heaps-way-any = bir yığından { $taken } taş alınır ve istenirse kalanı ikiye bölünür
heaps-rule-written = Her hamlede { $names } yerine { $ways } yazılır.
heaps-turn-or = { $others } ya da { $last }
heaps-turn =
    { $splits ->
        [yes] ayrı oyunlar olarak { $parts }
       *[no] { $parts }
    }
heaps-turn-range = { $turn } (koşul: { $ranges })
heaps-turn-if = { $turn } (koşul: { $condition })
heaps-turn-range-if = { $turn } (koşul: { $ranges }; { $condition })
heaps-choice-range = { $name }, { $from } ile { $to } arasında
heaps-rule-chooses-from-1 = Oyuncu { $name } = 1, 2, 3, … değerlerinden birini seçer.
heaps-rule-chooses = { $name } değerini oyuncu seçer.
heaps-rule-stays-whole = Bütün sayılar tam sayı ve en az 0 kalmalıdır.
heaps-rule-sum =
    { $width ->
        [1] Birden çok sayı varsa her hamle yalnızca birini değiştirir.
       *[other] Sırayla her { $width } sayı ayrı bir oyundur; hamle bunlardan yalnızca birinde yapılır.
    }
heaps-rule-normal = Hamle yapamayan kaybeder.
heaps-rule-misere = Hamle yapamayan kazanır.

heaps-wins = { $position } ile başlayan oyunu { $player } kazanır.
heaps-wins-by = { $position } ile başlayan oyunu { $player } kazanır; kazandıran hamleden sonra { $after } kalır.
heaps-wins-by-any = { $position } ile başlayan oyunu birinci oyuncu kazanır. Kazandıran { $count } hamle var; geriye şunlar kalır:
heaps-wins-over = { $position } ile başlayan oyunu { $player } kazanır: oyun zaten bitmiş.
heaps-wins-no-move = { $position } ile başlayan oyunu { $player } kazanır: kazandıran bir hamle yoktur.
heaps-grundy = { $position } için Grundy değeri: { $value }.
heaps-line = Kusursuz oyunu { $player } kazanır; örneğin şöyle:
heaps-period = Grundy değerlerinin, { $start } taşlık yığından başlayarak { $length } periyoduyla yinelendiği kanıtlandı: { $values }

heaps-picture-title = Buradan kim kazanır?
heaps-picture-won = Sırası gelen kazanır
heaps-picture-lost = Sırası gelen kaybeder
heaps-picture-fixed = Öteki sayılar sabit: { $numbers }.
heaps-picture-faulty = Boş hücrelerde kural hesaplanamıyor.
heaps-picture-has-no-turns = resim birçok oyunu gösterir, tek bir hamle seçilemez; bu seçeneği kaldırın.

heaps-syntax = { $text } içinde, { $place }. karakterde: { $flaw }
heaps-flaw-no-number = bir sayı eksik; hamleden sonra kalanı yazın, örneğin n-k.
heaps-flaw-no-condition = "where" sözcüğünden sonra bir koşul gelmeli; örneğin "where k<n".
heaps-flaw-doubled-sign = koşulda "and" ya da "or" yazın. Tek | seçenekleri ayırır, tek & oyunu parçalara böler.
heaps-flaw-between-moves = iki hamlenin arasına | yazın; örneğin "n-1 | n-2". Virgül, bir konumun sayılarını ayırır; örneğin "a-1,b".
heaps-flaw-divides = | yeni bir hamle başlatır. k'nin n'yi böldüğünü söylemek için "n%k=0" yazın.
heaps-flaw-only-amounts = kural, hamleden sonra kalanı söyler; örneğin "n-1 | n-2". Alınabilecek miktarları sıralamak için { OPTION("take") } kullanın.
heaps-flaw-joined = koşulları "and" ile bağlayın. Parçalar "where" sözcüğünden önce yazılır; örneğin "k & n-k where 2k<n".
heaps-flaw-twice = bir seçenekte tek bir "{ $word }" olabilir; yeni seçeneğe | ile başlayın.
heaps-flaw-for-after-where = önce "for", sonra "where" gelir; örneğin "n-k for k in 1..9 where k!=5".
heaps-flaw-for-shape = seçimi "for k in 1..3" biçiminde yazın. İkinci ve üçüncü seçimler l ile m'dir; örneğin "for k in 1..3, l in 0..k".
heaps-flaw-range-uses = { $name } aralığının uçlarında { $used } kullanılamaz; bir aralık yalnızca k, l, m sırasında kendinden önce gelen seçimleri bilir. Bunu "where" ile yazın.
heaps-flaw-two-ranges = { $name } için zaten bir aralık var. Başka bir seçime l ya da m deyin veya yeni seçeneğe | ile başlayın.
heaps-flaw-taken-or-left = { $amount } alınan mı, kalan mı, belli değil. Alınacaksa hamlenin tamamını yazın; örneğin "n-1 or n-2". Kalacaksa "| { $amount }" yazın.
heaps-flaw-move-or-value = { $formula } başka bir hamle mi, başka bir değer mi, belli değil. Hamleyse "| { $formula }" yazın. Değerse karşılaştırmanın tamamını yazın; örneğin "or k={ $formula }".
heaps-flaw-too-wide = bir konumda en çok { $most } sayı olabilir.
heaps-flaw-uneven = bu konumda { $given } sayı var, ilkinde ise { $first }. Değişmeyenler dahil hepsini yazın; örneğin "a-k,b | a,b-k".
heaps-flaw-no-such-number = { $name } kullanılmış, oysa burada bir konumda yalnızca { $width } sayı var. Hamleden sonraki bütün sayıları yazın; örneğin "a-k,b".
heaps-unknown-name = { $name } bir kural değil. Hamleden sonra kalan sayıları yazın (örneğin "n-k^2") ya da şu adlardan birini verin: { $names }.
heaps-too-long = bir kural en çok { $most } karakter olabilir.
heaps-bad-amounts = 1 ile 10^18 arasında en az bir miktar verin; örneğin 1,3,4 ya da 2..5.
heaps-bad-code = { $text } sekizli bir kod değil. 0 ya da 4, bir nokta ve 0 ile 7 arasında rakamlar yazın; örneğin 0.77.
heaps-code-as-rule = { $text } sekizli bir koda benziyor; "rule" yerine "octal" ile verin.
heaps-count = bu kuralda bir konum { $width } sayıdan oluşur, oysa { $given } sayı verildi; { $width } sayı ya da oyunların toplamı için bunun bir katı kadar sayı verin.
heaps-unbounded = { $position } konumunda { $name } için kuraldan bir sınır çıkarılamıyor. Nereye kadar gittiğini yazın; örneğin "for { $name } in 1..3".
heaps-fails = kural { $position } konumunda hesaplanamıyor: { $cause } Bu durumu "where" ile dışarıda bırakabilirsiniz.
heaps-fails-with = kural { $position } konumunda { $choices } için hesaplanamıyor: { $cause } Bu durumu "where" ile dışarıda bırakabilirsiniz.
heaps-cycle = bu kuralda aynı konuma geri dönülebiliyor, yani oyun hiç bitmeyebilir: { $cycle }. Bu hamlelerden birini "where" ile yasaklayın.
heaps-cycle-gap = … ({ $skipped } konum daha)
heaps-endless = bu kuralda oyun sonsuza dek sürebilir: { $from } → { $to } gibi bir hamlenin ardından hep bir yenisi yapılabilir. Bir sınır koyun; örneğin "n+1 where n<100".
heaps-too-large = bu soru arama gerektiriyor; arama ise yalnızca 2^63'ten küçük sayılarla çalışır. Daha küçük sayılarla başlayın; kural sayıları büyütüyorsa "where" ile bir sınır koyun.
heaps-too-many-sums = ters oyunda konumların bütün olarak aranması gerekir; daha küçük başlangıçlar, bunun sınırdan uzun süreceğini gösteriyor. Daha küçük sayılar deneyin.
heaps-misere-grundy = Grundy değeri normal oyun için tanımlıdır; ters oyunda kazananı ya da hamleyi sorun.
heaps-no-period-test = periyot yalnızca sekizli kodlarda ve yığından sonlu sayıda miktardan birini alan kurallarda kanıtlanabilir. Bu kural için Grundy değerlerinin tablosunu isteyin.
heaps-no-period-yet = { $heaps } yığından sonra sınıra ulaşıldı; bunların değerleri bir periyot kanıtlamıyor.
