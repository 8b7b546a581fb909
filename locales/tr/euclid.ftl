## Answers

euclid-rules =
    { $until } büyük sayıdan küçüğün bir katı çıkarılır; hamle yapamayan { $misere ->
        [yes] kazanır
       *[no] kaybeder
    }.
euclid-until-zero = Sayılardan biri 0 olana kadar
euclid-until-equal = Sayılar eşitlenene kadar, 0 elde etmeden,
euclid-until-multiple = Biri ötekini tam bölene kadar
euclid-winner = { $position } ile başlayan oyunu { $winner } kazanır.
euclid-winner-by = { $position } ile başlayan oyunu { $winner } kazanır; kazandıran hamleden sonra { $after } kalır.
euclid-winner-at-once = { $position } ile başlayan oyunu { $winner } kazanır: oyun zaten bitmiş.
euclid-winner-second = { $position } ile başlayan oyunu ikinci oyuncu kazanır: kazandıran bir hamle yoktur.
euclid-grundy = { $position } için Grundy değeri: { $value }.
euclid-line = Kusursuz oyunu { $winner } şöyle kazanır:
euclid-length-none = { $position } ile hiç hamle yapılamaz: oyun zaten bitmiş.
euclid-length = { $position } ile başlayan bir oyun en çok { $longest }, en az { $shortest } hamle sürer. Kusursuz oyun { $perfect } hamledir.
euclid-count = a sayısı { $left } ile { $right }, b sayısı { $bottom } ile { $top } arasındayken { $all } konum vardır; birinci oyuncu bunların { $wins } tanesini kazanır.

## Errors, which follow a colon

euclid-unpaired = sayılar ikişer ikişer verilir, oysa { $given } sayı var; birini ekleyin ya da çıkarın.
euclid-zero-not-allowed = 0 yalnızca "zero" bitişinde kullanılabilir; en az 1 verin.
euclid-misere-grundy = Grundy değeri normal oyun için tanımlıdır; ters oyunda kazananı ya da hamleyi sorun.
euclid-grid-has-no-turns = birçok oyunu gösteren tabloda tek bir hamle seçilemez; bu seçeneği kaldırın ya da tek bir çift verin.
euclid-one-pair-only = burada tek bir çift gerekiyor, { $given } çift verildi; yalnızca iki sayı verin.

## Play

euclid-how-to-type = Büyük sayının yeni değerini ya da 9-2*4 gibi bir çıkarma işlemi yazın.
euclid-board = Tahtada: { $position }
euclid-prompt = Büyük sayı kaça insin?
euclid-prompt-player = { CAPITAL($player) }: Büyük sayı kaça insin?
euclid-illegal-over = Oyun zaten bitti.
euclid-illegal-not-smaller = Yeni sayı { GENITIVE($larger) } yerini alır ve ondan küçük olmalıdır.
euclid-illegal-negative = Sayılar sıfırın altına inemez.
euclid-illegal-zero = Bu bitişte sayılar pozitif kalmalıdır.
euclid-illegal-not-a-multiple = Bu hamle { ABLATIVE($larger) } { $taken } çıkarıyor; oysa { $taken }, { GENITIVE($smaller) } katı değil.
euclid-illegal-one-square = Yalnızca bir kare kesebilirsiniz.
euclid-illegal-most-squares = En az 1, en çok { $most } kare kesebilirsiniz.

## Hints

euclid-nudge-one-move =
    Burada tek bir hamle var: { $squares ->
        [yes] yalnızca bir kare kesilebilir
       *[no] küçük sayı yalnızca bir kez çıkarılabilir
    }.
euclid-nudge =
    Buradan kazanabilirsiniz. Rakibinize seçenek bırakmayın: { $squares ->
        [yes] en çok kaç kare kesebileceğinize
       *[no] çıkarabileceğiniz en büyük kata
    } ve onun bir eksiğine bakın.
euclid-hint-play = Şunu oynayın: { $step }.
euclid-hint-play-only = Tek hamleniz: { $step }.
euclid-hint-cut = { $times } kare kesin; { $leaving }.
euclid-hint-cut-only = Tek hamleniz 1 kare kesmek; { $leaving }.
euclid-leaving = geriye { $sides } kalır
euclid-leaving-nothing = geriye hiçbir şey kalmaz
euclid-because-last-move =
    Bu son hamledir; { $wins ->
        [yes] kazanırsınız
       *[no] kaybedersiniz
    }.
euclid-because-last-reply = Rakibiniz son hamleyi yapmak zorunda kalır; kazanırsınız.
euclid-because-ratio =
    { $squares ->
        [yes] Uzun kenarın kısa kenara oranı
       *[no] Büyük sayının küçüğe oranı
    }{ $ratio } { $wins ->
        [yes] altın orandan (1,618…) küçük olur. Rakibinizin tek hamlesi kalır, o da size altın orandan büyük bir oran bırakır.
       *[no] altın orandan (1,618…) büyük olur. Rakibiniz oradan kazanmayı garantileyebilir; tek umudunuz hata yapması.
    }
euclid-because-next-choice =
    { $wins ->
        [yes] Böylece bir sonraki seçim size düşer; seçim yapabilen de kazanmayı garantileyebilir.
       *[no] Bir sonraki seçim rakibinize düşer; o da bununla kazanmayı garantileyebilir. Tek umudunuz hata yapması.
    }
euclid-because-forced =
    Bundan sonra kimse seçim yapamaz ve oyun { $moves } hamle daha sürer. Son hamleyi { $odd ->
        [yes] rakibiniz yapar
       *[no] siz yaparsınız
    }; { $wins ->
        [yes] kazanırsınız
       *[no] kaybedersiniz
    }.

## The explanation

euclid-decimal = { $whole },{ $fraction }
euclid-long-move = büyük − { $times }·küçük
euclid-ending =
    { $stop } oyun biter; hamle yapamayan { $misere ->
        [yes] kazanır
       *[no] kaybeder
    }.
euclid-ending-zero = Sayılardan biri 0 olunca
euclid-ending-equal = 0 yapmak yasaktır. Sayılar eşitlenince
euclid-ending-multiple = Sayılardan biri ötekinin katı olunca
euclid-why-rules = Her hamlede bir çiftin büyük sayısından, küçük sayının pozitif bir katı çıkarılır. { $ending }
euclid-why-over = Oyun zaten bitmiş: birinci oyuncunun hamlesi yok.
euclid-why-equal = Sayılar eşit; yapılabilecek tek hamle sıfır yapar ve ikinci oyuncuya hamle bırakmaz.
euclid-why-ratio =
    Küçük sayıya a, büyüğüne b diyelim ve b/a oranını altın oranla (φ = 1,618…) karşılaştıralım. φ² = φ + 1 olduğundan bunun için tam sayılar yeter: b/a, ancak ve ancak b² > ab + a² ise φ'den büyüktür.

    { $working }

    { $above ->
        [yes] Burada b² > ab + a²; yani birinci oyuncunun önündeki oran φ'den büyük.
       *[no] Burada b² < ab + a²; yani birinci oyuncunun önündeki oran φ'den küçük.
    }
euclid-why-control = Oran φ'den küçükse tek bir hamle vardır ve bu hamle oranı φ'nin üstüne çıkarır. Oran φ'den büyükse ve sayılardan biri ötekini bölmüyorsa, oranı φ'den küçük iki farklı sayı bırakan bir hamle bulunur. Demek ki oranı φ'den büyük olan oyuncu bu üstünlüğü koruyabilir; rakibinin her hamlesi zorunludur.
euclid-why-finish = Büyük sayı küçüğün katıysa oran en az 2'dir. Bu yüzden böyle bir çift yalnızca oranı φ'den büyük olan oyuncunun önüne gelir. { $then }
euclid-why-finish-zero =
    { $misere ->
        [yes] O da sayıları eşitler ve rakibini sıfır yapmak zorunda bırakır.
       *[no] Sıfırı da o yapar.
    }
euclid-why-finish-equal = O da sayıları eşitler ve rakibine hamle bırakmaz.
euclid-why-finish-multiple = Bu oyuncu hamlesiz kalır ve kazanır.
euclid-why-choice-wins = önünde birden çok hamle olan oyuncu kazanır. En büyük hamle rakibe kaybettiren bir çift bırakıyorsa onu oynar. Bırakmıyorsa bir küçüğü kazandırır, çünkü rakip tek hamlesiyle tam o çifti ona bırakmak zorunda kalır.
euclid-why-choice-now = Burada birinci oyuncunun önünde { $choices } seçenek var.
euclid-why-choice-later = Burada ilk seçim { $forced } zorunlu hamleden sonra gelir: { $player }, { $small } ve { $large } sayılarıyla { $choices } hamleden birini seçebilir.
euclid-why-choice-distant = Her zorunlu hamle oranı φ'nin öbür yanına geçirir; bu yüzden ilk seçime kadar φ'nin üstünde hep aynı oyuncu kalır. Bu oyunda bir seçim anı var. Seçim için oranın 2'yi aşması gerektiğinden bu fırsat, oranı φ'den büyük olan oyuncuya düşer.
euclid-why-all-forced =
    Kimse seçim yapamıyor: sona kadar bütün hamleler zorunlu. Hamle sayısı { $odd ->
        [yes] tek olduğundan son hamleyi birinci oyuncu
       *[no] çift olduğundan son hamleyi ikinci oyuncu
    } yapar ve { $misere ->
        [yes] kaybeder
       *[no] kazanır
    }.
euclid-why-winning-move = Kazandıran hamle: { $step }.
euclid-why-only-move = Yapılabilecek tek hamle: { $step }.
euclid-why-perfect-game = Kusursuz oyun şöyle gider (seçenek varsa yalnızca biri kazandırır):
euclid-why-forced = zorunlu
euclid-why-choices = { $choices } seçenek
euclid-why-many-choices = çok seçenek
euclid-why-left-out = … { $lines } tane daha …
euclid-why-and-so-on = … ve böyle sürer
euclid-why-grundy = Birden çok çift varken her hamle yalnızca birini değiştirir; oyun, bütün çiftler bitene kadar sürer. Her çiftin bir Grundy değeri vardır: 0, 1, 2, … içinde, hiçbir hamlesiyle ulaşılamayan en küçük değer. Bunu bulmak için hep en büyük hamleyi yapar, her adımda kaç hamle olduğunu yazarız. Sonra değeri 0 olan bitişten geriye doğru gideriz: c hamlesi olan bir çiftin değeri, sonraki değer c'den küçükse c, değilse c − 1 olur.
euclid-why-pair = { $place }. çift, ({ $a }, { $b }): değeri { $value }
euclid-why-row-moves = hamle
euclid-why-row-values = değer
euclid-why-total = Değerler ikilik tabanda eldesiz toplanır (⊕); toplam { $total } olur.
euclid-why-total-worked =
    Değerler ikilik tabanda eldesiz toplanır (⊕):

    { $working }
euclid-why-losing-total = Nim'de olduğu gibi, sırası gelen oyuncu ancak ve ancak toplam 0 ise kaybeder: her hamle toplamı değiştirir, sıfırdan farklı her toplam da bir hamleyle sıfırlanabilir.
euclid-why-losing-total-misere =
    Ters Nim'de olduğu gibi, sırası gelen oyuncu toplam 0 ise kaybeder; ancak bütün çiftlerde kalan her hamle zorunluysa kaybettiren toplam 1'dir. Burada { $forced ->
        [yes] hepsi zorunlu
       *[no] en az bir çiftte hâlâ seçim var
    }.
euclid-why-rebalance =
    { $place }. çiftteki { $step } hamlesi bu çiftin değerini { ABLATIVE($from) } { DATIVE($to) } getirir; toplam { $forced ->
        [yes] 1 olur ve geriye yalnızca zorunlu hamleler kalır
       *[no] 0 olur
    }.
euclid-why-no-good-move = Toplam, kaybettiren toplama eşit; kazandıran hamle yok.
euclid-why-verdict = Öyleyse { $winner } kazanır.

## The proof under other rules than the usual ones

euclid-proof-caution = Aşağıdaki kanıt, 0 yapanın kazandığı olağan oyun içindir; son bölüm onu sizin oyununuza uyarlar. Sizin oyununuzun farkı şu: { $ending }
euclid-proof-carried-over =
    ## Sizin kurallarınızla

    { $ending }

    Birinci adım olduğu gibi geçerlidir; sayılardan biri ötekini bölmedikçe ikinci adım da öyle. Demek ki önünde geniş, yani oranı φ'den büyük bir çift olan oyuncuya her seferinde yine geniş bir çift gelir. { $finish }

    { $multiple ->
        [yes] Öyleyse birinci oyuncu, ancak ve ancak çift genişse ya da sayılar eşit olduğu için hamlesi yoksa kazanır.
       *[no] Öyleyse birinci oyuncu, ancak ve ancak çift genişse kazanır. Eşit sayılar bu kez kaybettirir.
    } ∎
euclid-proof-by-choice =
    ## Kurallar

    Tahtada iki pozitif tam sayı yazılıdır. Oyuncular sırayla oynar. Her hamlede büyük sayıdan küçük sayının pozitif bir katı çıkarılır. { $ending }

    ## Teorem

    Önüne ilk kez birden çok hamle gelen oyuncu kazanır. Kimseye böyle bir seçim gelmiyorsa birinci oyuncu, ancak ve ancak hamle sayısı { $misere ->
        [yes] çiftse (0 dâhil)
       *[no] tekse
    } kazanır.

    ## Kanıt

    Her hamle sayıların toplamını küçültür. Bu yüzden oyun biter ve her çift, sırası gelene ya kazandırır ya da kaybettirir.

    Birinci adım: küçük sayı a olsun ve en az iki hamle bulunsun. En büyük hamle a ile r bırakıyorsa bir küçüğü a ile a + r bırakır. Oradan yapılabilecek tek hamle bir a daha çıkarır ve a ile r bırakır.

    İkinci adım: { $choice }

    Üçüncü adım: ilk seçime kadar oyunun gidişi oyuncuların elinde değildir. Öyleyse o anda sıra kimdeyse o kazanır. Hiç seçim gelmiyorsa oynanabilecek tek bir oyun vardır. Birinci oyuncu 1., 3., 5., … hamleleri yapar; son hamleyi yapan da { $misere ->
        [yes] kaybeder
       *[no] kazanır
    }. ∎

## Pictures

euclid-picture-title = { $a } ve { $b } ile Öklid oyunu
euclid-picture-cut-by = { $player } kesti
euclid-picture-cutting = Her hamlede bir uçtan en büyük karelerden biri ya da birkaçı kesilir.
euclid-picture-after = Kusursuz oyunda { $moves } hamleden sonraki konum.
euclid-perfect-result = Kusursuz oyunda { $moves } hamlenin sonunda { $winner } kazanır.
euclid-grid-title = Öklid oyununu kim kazanır?
euclid-grid-won-by = { $winner } kazanır
euclid-grid-golden-lines = Doğrular b = φa ve a = φb; burada φ = 1,618…
euclid-grid-choice-decides = İlk seçimi yapan kazanır. Noktalı çiftlerde kimse hiç seçim yapamaz.
euclid-grid-shade = İkinci oyuncunun kazandığı çiftleri boyayın.

## The page. $golden is yes where the golden ratio decides, and no where the first choice does.

euclid-fact-zero = parça kalmayana kadar
euclid-fact-equal = kare kalana kadar
euclid-fact-multiple = bir kenar ötekini bölene kadar
euclid-fact-last-move =
    { $misere ->
        [yes] son hamle kaybettirir
       *[no] son hamle kazandırır
    }
euclid-how-to-play =
    Sırayla oynanır. Dikdörtgenin bir ucundan, kenarı kısa kenar kadar olan bir ya da daha çok kare kesin. { $stop } Hamle yapamayan { $misere ->
        [yes] kazanır
       *[no] kaybeder
    }.
euclid-stop-zero = Hiç parça kalmayınca oyun biter.
euclid-stop-equal = Bir parça kalmak zorunda; bu yüzden oyun kare kalınca biter.
euclid-stop-multiple = Bir kenar ötekinin katı olunca oyun biter.
euclid-overlay =
    { $golden ->
        [yes] Altın doğruları üstüne çiz
       *[no] Seçimsiz oyunları halka içine al
    }
euclid-overlay-moral =
    { $golden ->
        [yes] Bu doğruların üzerinde bir kenar ötekinin φ = 1,618… katıdır: altın oran. Aralarında ne kalıyor?
       *[no] Halkalı dikdörtgenlerde kimse hiç seçim yapamaz; yalnızca hamle sayısı önemlidir. Ötekilerde ilk seçim kime düşüyor?
    }
euclid-chart-title =
    { $golden ->
        [yes] Altın şeride giriş çıkış
       *[no] İlk seçim kime düşüyor?
    }
euclid-chart-intro =
    { $golden ->
        [yes] Kusursuz bir oyunda, her hamlede uzun kenarın kısa kenara oranı. Boyalı şerit altın oranda biter: φ = 1,618…
       *[no] Kusursuz bir oyunda, sırası gelenin önünde kaç hamle olduğu.
    }
euclid-chart-moral-choice =
    İlk seçimi yapan kazanmayı garantileyebilir. Kimseye seçim gelmiyorsa yalnızca hamle sayısı önemlidir: son hamle { $misere ->
        [yes] kaybettirir
       *[no] kazandırır
    }.
euclid-chart-moral-band = Şeridin içinde, kare dışında, tek bir hamle vardır, o da dışarı çıkarır. Üstünde ise bir kenar ötekinin katı olmadıkça şeride geri sokan bir hamle bulunur. Bu yüzden şeridin üstündeki oyuncu hep orada kalır ve sonunda { $end }.
euclid-band-zero =
    { $misere ->
        [yes] bir kare bırakır; rakibi de onu almak zorunda kalır
       *[no] kalan her şeyi kesip kazanır
    }
euclid-band-equal = bir kare bırakıp kazanır
euclid-band-multiple = hamlesiz kalıp kazanır
euclid-wonder =
    { $golden ->
        [yes] Kayıplar nasıl bir şekil oluşturuyor? Sınırları nerede?
       *[no] Hangi dikdörtgenlerde kimse hiç seçim yapamıyor? Ötekilerde kim kazanıyor?
    }
euclid-pattern-wedge =
    Köşegenin çevresinde bir dilim oluştururlar. Uzun kenar kısa kenarın φ = 1,618… katından küçükse sırası gelen kaybeder. { $diagonal ->
        [yes] Köşegendeki kareler istisnadır: onlar kazandırır.
       *[no] Köşegendeki kareler de kaybettirir.
    }
euclid-pattern-choice =
    İlk seçimi yapan kazanır. Halkalı dikdörtgenlerde kimse hiç seçim yapamaz; orada hamleleri sayın: sırası gelen, hamle sayısı { $misere ->
        [yes] tekse kaybeder. Halkalı bir dikdörtgende kenarların oranı, 1, 1, 2, 3, 5, 8, 13, … dizisindeki iki komşu sayının oranıdır.
       *[no] çiftse kaybeder. Bir kenar ötekinin katıysa bu sayı 0'dır; böyle dikdörtgenler kaybettirir.
    }
euclid-no-move-at-all = Hiç hamle yok; { $winner } kazanır.
euclid-wrong-side = { $sides } ile başlayınca { $winner } kazanmayı garantileyebilir. Ötekinin tek umudu onun hata yapmasıdır.
euclid-answer-first =
    Birinci oyuncu { $digits } kare keserek kazanır. Geriye { $all ->
        [yes] hiçbir şey kalmaz
       *[no] { $sides } kalır
    }.
euclid-answer-second = İkinci oyuncu kazanır: kazandıran bir hamle yok.
