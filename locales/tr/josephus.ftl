## Koltuklar ve kişiler. Her ad uyabilsin diye hiçbiri ek almaz.

josephus-seats =
    { $count ->
        [one] { $labels } numaralı koltuk
       *[other] { $labels } numaralı koltuklar
    }
josephus-name-set-off = “{ $name }”
josephus-who =
    { $named ->
        [yes] { $name } ({ $number } numara)
       *[no] { $number } numara
    }

## Kurallar

josephus-summary =
    { $rules }.
    { $finding }
josephus-names-read = { $count } ad okundu
josephus-people = { $count } kişi var
josephus-any-size = Kişi sayısı serbest
josephus-along-a-row = dizi boyunca gidip gelerek sayılıyor
josephus-along-a-row-afresh = dizi boyunca her geçiş baştan sayılıyor
josephus-from-zero = koltuk numaraları 0'dan başlıyor
josephus-outright = önce { $seat } doğrudan çıkıyor
josephus-each-in-turn = herkes sırayla çıkıyor
josephus-every = her { ORDINAL($step) } kişi çıkıyor
josephus-steps-repeat = adımlar sırayla { $steps } olup yineleniyor
josephus-dealt = dağıtma düzeni { $pattern } (U birini atlar, D birini çıkarır)
josephus-step-formula = adım { $formula }
josephus-says-one = saymaya { $seat } başlıyor
josephus-downward =
    { $row ->
        [yes] önce ters yönde gidiliyor
       *[no] ters yönde sayılıyor
    }
josephus-bouncing = her çıkıştan sonra yön değişiyor
josephus-first-out = ilk çıkan { $seat }

## Yanıtlar

josephus-try-to-last =
    { $last ->
        [1] Sona kalmaya çalışın.
       *[other] Son { $last } kişiden biri olmaya çalışın.
    }
josephus-one-left = Sona { $seat } kalır.
josephus-few-left = Sona { $seats } kalır; sayma sürseydi bu sırayla çıkarlardı.
josephus-last-listed = Son { $count } kişi, çıkacakları sırayla:
josephus-order = Çıkış sırası şöyledir; sona kalan en sondadır:
josephus-window = { ORDINAL($from) } turdan { ORDINAL($to) } tura kadar çıkanlar:
josephus-survives-at = Sona { $seat } kalır; onun turu { COPULA($turn) }.
josephus-leaves-at = { ORDINAL($turn) } turda { $seat } çıkar.
josephus-arranged-names = Böyle dizilirlerse listedeki sırayla çıkarlar:
josephus-arranged-turns = Koltuk sırasıyla, her koltuğun çıktığı tur:
josephus-cycles = Çıkış sırası, permütasyon olarak { $count } döngüden oluşur; en uzun döngünün uzunluğu { COPULA($longest) }. Böyle dağıtılan bir deste { $period } dağıtmadan sonra ilk hâline döner.
josephus-wish-save = Sona { $seats } kalmalı.
josephus-wish-leaves = { ORDINAL($turn) } turda { $seat } çıkmalı.
josephus-wish-order = Önce, bu sırayla, { $seats } çıkmalı.
josephus-least-step =
    { $min ->
        [1] { $wish } Bunu sağlayan en küçük adım { COPULA($step) }.
       *[other] { $wish } Bunu sağlayan, { ABLATIVE($min) } küçük olmayan en küçük adım { COPULA($step) }.
    }
josephus-no-step = { $wish } Hiçbir adım bunu sağlamaz; bütün olasılıklar incelendi.
josephus-start = Saymaya { $start } başlarsa sona { $saved } kalır.
josephus-no-start = Saymaya kim başlarsa başlasın sona { $saved } kalmaz.
josephus-last-seat = son koltuk
josephus-sizes =
    { $row ->
        [yes] En çok { $max } kişiyle, şu büyüklüklerdeki dizilerde sona { $saved } kalır:
       *[no] En çok { $max } kişiyle, şu büyüklüklerdeki çemberlerde sona { $saved } kalır:
    }
josephus-no-size =
    { $row ->
        [yes] En çok { $max } kişilik hiçbir dizide sona { $saved } kalmaz.
       *[no] En çok { $max } kişilik hiçbir çemberde sona { $saved } kalmaz.
    }

## Oyun

josephus-board =
    { $row ->
        [yes] Dizidekiler: { $people }
       *[no] Sayma sırasıyla çemberdekiler: { $people }
    }
josephus-prompt = Saymak için Enter'a basın.
josephus-choose-seat = Hangi koltuğa oturursunuz?
josephus-choose-friend = Ya arkadaşınız? (Arkadaşsız oynamak için Enter.)
josephus-seat-taken = o koltuk dolu; başka bir koltuk seçin.
josephus-move = { $seat } çıkar
josephus-says = { $who } "{ $number }"
josephus-counted-out = { $aloud }: { $seat } çıkar.
josephus-not-this-seat = Bu turda { $seat } çıkar.
josephus-nobody-left = Herkes zaten çıktı.
josephus-stopped = Sayma, { $last } kişi kalınca bitti.
josephus-nudge-circle = Biri çıkınca sayma daha az kişiyle sürer. Önce küçük çemberleri deneyin ve çember büyüdükçe sona kalan koltuğun nasıl değiştiğine bakın.
josephus-nudge-row = Her geçişten sonra dizi kısalır. Saymayı geçiş geçiş izleyin; kimlerin kaldığına ve sonraki geçişin nereden başladığına bakın.
josephus-will-be-left = Sayma durduğunda { $seats } kalır.
josephus-last-two = Sona { $survivor } kalır; ondan hemen önce { $other } çıkar.
josephus-only-seat = Oturulacak tek bir koltuk var.
josephus-ending = Sona { $seats } kaldı.
josephus-lasted =
    { $you ->
        [yes] Siz sona kaldınız!
       *[no] Arkadaşınız sona kaldı!
    }
josephus-lasted-to-two =
    { $you ->
        [yes] Siz son ikiye kaldınız.
       *[no] Arkadaşınız son ikiye kaldı.
    }
josephus-left-at =
    { $you ->
        [yes] Siz { ORDINAL($turn) } turda çıktınız.
       *[no] Arkadaşınız { ORDINAL($turn) } turda çıktı.
    }

## Açıklamalar

josephus-why-outright = Önce { $who } sayılmadan çıkar. Geriye { $left } kişi kalır.
josephus-why-alone = Tek kişi olunca kimse elenmez.
josephus-why-lap-by-lap = Sayarken { $step } diyen çıkar; sayma, bir devirden ötekine kaldığı yerden sürer. Her devirde çıkanlar:
josephus-why-lap = { ORDINAL($lap) } devir:
josephus-why-lap-in-brief = { ORDINAL($lap) } devir: { $people } kişiden { $leavers } kişi çıkar
josephus-why-turn-by-turn = Sayma tur tur şöyle ilerler:
josephus-why-turn = { ORDINAL($turn) } tur: { $who }, { $step } der ve çıkar
josephus-way =
    { $downward ->
        [yes] azalan yönde
       *[no] artan yönde
    }
josephus-why-positions = Koltuk numaralarını şimdilik bir yana bırakıp herkese bir sıra verelim: "bir" diyen { $who } 1. sırada olsun, ötekiler de { $way } 2, 3, … diye sıralansın.
josephus-why-head-start = Bu dağıtmada adım { COPULA($step) }, ama ilk sayma { $by } eksiktir. Bu yüzden önce, sayma { $by } kişi geriden başlamış gibi, bilinen problemi çözelim.
josephus-why-in-order = Adım 1 olunca kimse atlanmaz. Herkes oturduğu sırayla çıkar ve en sondaki, yani { ORDINAL($people) } sıradaki kişi kalır.
josephus-why-halving = Çemberde n kişi varken sona kalanın sırasına J(n) diyelim. Bir devirde çift sıradakilerin hepsi çıkar; geriye yarı büyüklükte aynı problem kalır. Kişi sayısı çiftse 1, 3, 5, … kalır ve J(2n) = 2·J(n) − 1 olur. Tekse ardından 1. sıradaki de çıkar, 3, 5, 7, … kalır ve J(2n+1) = 2·J(n) + 1 olur:
josephus-why-power-of-two =
    Bunun bir kısa yolu var. Kişi sayısı 2'nin kuvvetiyse her devirde tam yarıya iner ve "bir" demek üzere olan kişi sona kalır. { $rest ->
        [0] Burada { $people } = 2^{ $exponent } olduğundan:
       *[other] Burada { $rest } tur sonra 2^{ $exponent } kişi kalır. Her turda iki sıra ilerlenir; sona kalan, hemen ardından gelen kişidir:
    }
josephus-why-rotation = İkilik tabanda bu, baştaki 1'i sona taşımak demektir:
josephus-why-recurrence = Çemberde n kişi varken sona kalanın sırasına J(n) diyelim. İlk kişi çıkınca kalan n − 1 kişi için aynı problem { $step } sıra ileriden başlar. Öyleyse J(n), J(n−1) + { $step } olur; bu toplam n'yi aşarsa gerektiği kadar n çıkarılır:
josephus-why-backwards =
    Bu kurallarda yanıt, saymayı sondan başa doğru adım adım izleyerek (benzetimle) bulunur. Çemberde r kişi varken sona kalanın, o an "bir" diyenden başlayarak sırasına J(r) diyelim. O turun adımı k ise sonraki sayma { $bounces ->
        [yes] k. sıradan geriye doğru ilerler. Öyleyse J(r), k − J(r−1)
       *[no] k sıra ileriden başlar. Öyleyse J(r), J(r−1) + k
    } olur; sonuç, r eklenip çıkarılarak 1 ile r arasına getirilir:
josephus-why-without-head-start = Çemberde { $by } kişi geri gidince { ORDINAL($from) } sıradan { ORDINAL($position) } sıraya gelinir.
josephus-why-back-to-seats = Şimdi koltuklara dönelim. { ORDINAL($position) } sıra, { $origin } numaralı koltuktan { $way } { $away } koltuk ötededir:
josephus-why-survivor = Demek ki { $who } sona kalır.
josephus-why-nobody-leaves = Zaten o kadar kişi var; sayma, kimse çıkmadan durur.
josephus-why-carried-back = Şimdi sondan başa gidelim. Sayma durduğunda kalan { $last } kişi, "bir" diyecek olandan başlayarak ilk { $last } sıradadır. { $rule }:
josephus-why-back-by-step = Bir tur önce "bir" diyen, { $step } sıra gerideydi. Öyleyse her sıraya { $step } ekleyelim; toplam, o anki kişi sayısı r'yi aşarsa gerektiği kadar r çıkaralım
josephus-why-back-by-k = Bir önceki turun adımı k ise "bir" diyen, k sıra gerideydi. Öyleyse her sıraya k ekleyelim; toplam, o anki kişi sayısı r'yi aşarsa gerektiği kadar r çıkaralım
josephus-why-back-bouncing = Bir önceki turun adımı k ise sayma ters yönde ilerleyip k. sırada bitmişti. Öyleyse her sırayı k'den çıkaralım; sonucu, o anki kişi sayısı r'yi ekleyip çıkararak 1 ile r arasına getirelim
josephus-why-last-two = Bunun bir kısa yolu var. Kişi sayısı çiftse bir devirde yarıya iner ve yine aynı kişi "bir" der. Bu yüzden 3, 6, 12, 24, … kişi varken "bir" diyen, 3 kişide olduğu gibi sondan ikinci olur; 2, 4, 8, 16, … kişi varken "bir" diyen ise sona kalır. Bu sayılara inene kadar her turda iki sıra ilerlenir:
josephus-why-all-back-to-seats = Şimdi koltuklara dönelim. p. sıra, { $origin } numaralı koltuktan { $way } { $away } koltuk ötededir:
josephus-why-passes =
    { $afresh ->
        [yes] Dizi boyunca her geçişte sayma yeniden "bir" ile başlar. Dizi bu saymadan kısa kalınca iki uçtakiler sırayla çıkar (↔).
       *[no] Sayma dizi boyunca kesintisiz sürer ve uçlarda geri döner; uçtaki kişi bir kez sayar.
    }
josephus-why-passes-key = Her satırda o anki kişi sayısı, saymanın yönü (→ büyük numaralara doğru) ve çıkanlar yazılıdır:
josephus-why-pass = { $people } kişi { $arrow }
josephus-why-pass-in-brief = { $people } kişi { $arrow } { $leavers } kişi çıkar
josephus-why-put-back =
    Şimdi sondan başa gidelim. Dizide kalanlara, küçük numaralı uçtan başlayarak 1, 2, … diye sıra verelim; { $last ->
        [1] sona kalan, en sonda 1. sıradadır
       *[other] sona kalanlar, en sonda ilk { $last } sıradadır
    }. Çıkanları, en son çıkandan başlayarak yerlerine koyup r kişilik diziye dönelim. Bir kişinin sırası, önüne geri gelenlerin sayısı kadar artar; dizi tamamlanınca da { $renumbered ->
        [yes] koltuk numarasının 1 fazlası olur
       *[no] koltuk numarası olur
    }:
josephus-why-left = Demek ki sona { $seats } kalır.
josephus-why-many-left = Sayma { $last } kişi kalınca durur; hepsi buraya sığmaz.

## Resimler

josephus-step = adım { $step }
josephus-steps = adımlar { $steps }
josephus-deal = dağıtma { $pattern }
josephus-crowd =
    { $row ->
        [yes] dizide { $count } kişi
       *[no] { $count } kişi
    }
josephus-picture-title = Josephus problemi: { $people }, { $step }
josephus-picture-order = Çıkış sırası
josephus-picture-says-one = Saymaya { $who } başlar; ok yönünde sayılır.
josephus-picture-outright = Önce { $who } çıkar; sonra ok yönünde sayılır.
josephus-picture-bounces = Her çıkıştan sonra yön değişir.
josephus-picture-turns-at-ends = Sayma uçlarda geri dönerek sürer; uçtaki kişi bir kez sayar.
josephus-picture-afresh = Her geçiş, varılan uçtan yeniden 1 ile başlar. Kimsenin çıkmayacağı bir geçişte son sayan çıkar.
josephus-picture-runs-on =
    { $row ->
        [yes] Dizi, satırdan satıra devam eder.
       *[no] Çember, satırdan satıra ve son koltuktan ilk koltuğa devam eder.
    }
josephus-picture-after =
    { $row ->
        [yes] Dizinin { $turns } tur sonraki hâli.
       *[no] Çemberin { $turns } tur sonraki hâli.
    }
josephus-picture-inner-ring = İçteki sayılar, kimin kaçıncı turda çıktığını gösterir.
josephus-picture-beneath = Alttaki sayılar, kimin kaçıncı turda çıktığını gösterir.
josephus-picture-fill-in =
    Her koltuğun yanına kaçıncı turda çıktığını yazın. { $last ->
        [1] Sona kim kalır?
       *[other] Sona hangi { $last } kişi kalır?
    }
josephus-picture-left = Sona kalanlar: { $seats }.
josephus-picture-survivor = Sona kalan: { $who }.
josephus-graph-title =
    { $row ->
        [yes] Josephus probleminde dizide sona kalan, { $step }
       *[no] Josephus probleminde sona kalan, { $step }
    }
josephus-graph-people = kişi sayısı
josephus-graph-seat = sona kalanın koltuğu

## Hatalar

josephus-deal-letter = dağıtma düzeninde { $letter } kullanılamaz; birini atlamak için U, çıkarmak için D yazın (örneğin UDD).
josephus-nothing-dealt = bu dağıtma düzeninde kimse çıkmıyor; en az bir D yazın (örneğin UD).
josephus-start-and-first = ilk çıkan, kimin "bir" diyeceğini zaten belirler; ya başlangıcı ya da ilk çıkanı verin.
josephus-start-is-sought = aranan zaten saymanın nereden başlayacağı; başlangıcı ya da ilk çıkanı vermeyin.
josephus-bounce-in-row = dizide sayma yalnız uçlarda geri döner; ayrıca her çıkıştan sonra yön değiştiremez.
josephus-first-in-row = dizide kimse sayılmadan çıkmaz; bunun yerine saymaya kimin başlayacağını verin.
josephus-start-afresh = her geçiş baştan sayılınca sayma dizinin bir ucundan başlar; başka bir başlangıç seçilemez.
josephus-step-too-small =
    { $skip ->
        [yes] { ORDINAL($turn) } turda { $formula } atlama sayısı { $value } oluyor; atlama sayısı, son tur dışında her turda en az 0 olmalı.
       *[no] { ORDINAL($turn) } turda { $formula } adımı { $value } oluyor; adım, son tur dışında her turda en az 1 olmalı.
    }
josephus-step-fails =
    { $skip ->
        [yes] { ORDINAL($turn) } turda { $formula } atlama sayısı hesaplanamıyor: { $cause }
       *[no] { ORDINAL($turn) } turda { $formula } adımı hesaplanamıyor: { $cause }
    }

josephus-commands = İstediğiniz an ipucu, neden, geri, yinele, devir (bir devir say), çöz (sonuna kadar say), yardım ya da çık yazabilirsiniz.
josephus-command-lap = devir
