### The frogs puzzle. In a terminal it has stones A and B, in cells. On the web page it has frogs and
### toads, on pads: there, $pond is yes.

## Counts, which stand inside the sentences below

frogs-moves = { $count } hamle
frogs-cells = { $count } yuva
frogs-pads = { $count } yaprak
frogs-free-pads =
    { $count ->
        [1] tek boş yaprak
       *[other] { $count } boş yaprak
    }

## Answers

frogs-setting = { $start }; { $rules }.
frogs-sides = Solda { $a }, sağda { $b } taş ve { $gaps } boşluk var
frogs-boards =
    Başlangıç { $start }, hedef { $goal }{ $shortened ->
        [yes] { " " }(kısaltıldı)
       *[no] { "" }
    }
frogs-rules-in-short =
    taşlar { $forward-only ->
        [yes] yalnızca ileri
       *[no] iki yöne de
    } gider ve { $reach ->
        [1] atlayamaz
        [2] { $jump-any ->
                [yes] her renkten taşın
               *[no] öteki renkten taşların
            } üzerinden atlar
       *[other] { $jump-any ->
                [yes] her renkten taşın
               *[no] öteki renkten taşların
            } üzerinden en çok { $reach } yuva öteye atlar
    }
frogs-leads = { $colour } başlıyor
frogs-notation =
    { $one-gap ->
        [yes] taşın ayrıldığı yuvanın numarasıyla
       *[no] NEREDEN:NEREYE biçiminde
    }
frogs-count = İki taraf en az { $moves } hamlede yer değiştirir: { $slides } kaydırma ve { $jumps } atlama.
frogs-count-runs =
    Renkler sırayla oynar; serilerin uzunlukları { $runs }{ $shortened ->
        [yes] { " " }({ $count } seri, kısaltıldı)
       *[no] { "" }
    }.
frogs-count-solutions = Bu uzunlukta { $count } çözüm vardır.
frogs-nothing-moves = { $start }: hamle gerekmez.
frogs-all-moves = En kısa çözümlerden biri, { $moves } ({ $notation }):
frogs-some-moves = En kısa bir çözümde { DIGITS($from) }.{ NOTE($from) } hamleden { DIGITS($to) }.{ NOTE($to) } hamleye kadar ({ $notation }):
frogs-board-after =
    Çözüm { $moves } hamledir; { $turn } hamle yapıldıktan sonra:
    { "    " }{ $board }
frogs-in-blocks = { $board } (bloklar hâlinde: A^5, AAAAA demektir)
frogs-already-sorted =
    Tahta zaten çözülmüş: { $renamed ->
        [yes] T harfi A, F harfi B diye okunur; hedefte
       *[no] hedefte
    } bütün B'ler solda, bütün A'lar sağdadır.
    İki tarafın yer değiştirmesi için onları ters sırayla yazın:
        oyun frogs solve '{ $board }'
frogs-blocked = Çözüm yoktur: hiçbir taş bir başkasını geçemez.
frogs-unsolvable = Çözüm yoktur.
frogs-distance =
    { $moves ->
        [0] Tahta zaten çözülmüş.
       *[other] En az { $moves } hamlede çözülür.
    }
frogs-solution = Hamleler ({ $notation }): { $moves }
frogs-solution-shortened = … kısaltıldı; bütün hamleler için --field moves --format plain.

## Playing

frogs-to-play = Bir taş boşluğa kayar ya da atlar. Hamleleri { $notation } yazın.
frogs-prompt = Hangi yuvadaki taş oynasın?
frogs-hop =
    { $colour } taşı { $from }. yuvadan { $to }. yuvaya { $slide ->
        [yes] kayar
       *[no] atlar
    }
frogs-run-too-long = Burada hiçbir { $colour } taşı ileri gidemez; seri süremez.

## Illegal moves

frogs-no-such-cell =
    { $pond ->
        [yes] Böyle bir yaprak yok; numaralar 1 ile { $cells } arasında.
       *[no] Böyle bir yuva yok; yuva numaraları 1 ile { $cells } arasında.
    }
frogs-missing-cell =
    { $pond ->
        [yes] Bu gölde { $cell } numaralı yaprak yok.
       *[no] { $cell }. yuva tahtaya dâhil değil.
    }
frogs-no-stone =
    { $pond ->
        [yes] { $cell }. yaprak boş. Bir kurbağa seçin.
       *[no] { $cell }. yuvada taş yok.
    }
frogs-occupied =
    { $pond ->
        [yes] { $cell }. yaprak dolu; hamle boş bir yaprakta bitmeli.
       *[no] { $cell }. yuva dolu; taş bir boşluğa konmalı.
    }
frogs-not-in-line =
    { $pond ->
        [yes] { $from }. yaprakla aynı satırda ya da sütunda boş yaprak yok.
       *[no] { $from }. yuva, { $to }. yuvadaki boşlukla aynı satırda ya da sütunda değil.
    }
frogs-too-far =
    { $pond ->
        [yes] { $from }. yaprak, boş olan { $to }. yaprağa çok uzak: kurbağa ya yanındaki yaprağa geçer ya da tek bir kurbağanın üzerinden atlar.
       *[no] { $from }. yuva, { $to }. yuvadaki boşluğa çok uzak; bir taş en çok { $reach } gidebilir.
    }
frogs-nothing-to-jump =
    { $pond ->
        [yes] { $over } numaralı yerde üzerinden atlanacak kimse yok.
       *[no] Yalnızca taşların üzerinden atlanır; { $over }. yuvada ise taş yok.
    }
frogs-backward =
    { $pond ->
        [yes] Bu hamle { $frog ->
                [yes] mavi
               *[no] sarı
            } kurbağayı geri götürür; oysa geri gitmek yok.
       *[no] Bu hamle { $stone } taşını geri götürür; taşlar yalnızca ileri gidebilir.
    }
frogs-own-colour =
    { $pond ->
        [yes] Kurbağa kendi renginin üzerinden atlayamaz; { $over }. yapraktaki de aynı renkte.
       *[no] Bir taş kendi renginin üzerinden atlayamaz; { $over }. yuvadaki taş aynı renkte.
    }
frogs-which-gap =
    { $pond ->
        [yes] { $from }. yapraktan birden çok boş yaprağa gidilebilir. Birini seçin.
       *[no] { $from }. yuvadaki taş birden çok boşluğa gidebilir. Hangisi olduğunu { $from }:{ $to } gibi belirtin.
    }

## Hints

frogs-moving =
    { $pond ->
        [yes] { $frog ->
                [yes] mavi
               *[no] sarı
            } kurbağayı { $from }. yapraktan { $to }. yaprağa
       *[no] { $colour } taşını { $from }. yuvadan { $to }. yuvaya
    }
frogs-shut-in =
    { $pond ->
        [yes] { $cell }. yapraktaki { $frog ->
                [yes] mavi
               *[no] sarı
            } kurbağa
       *[no] { $cell }. yuvadaki { $colour }
    }
frogs-in-the-way =
    { $pond ->
        [yes] { $one }. ve { $other }. yapraklardaki { $frog ->
                [yes] mavi
               *[no] sarı
            } kurbağaları
       *[no] { $one }. ve { $other }. yuvalardaki { $colour } taşlarını
    }
frogs-hint-alternate =
    Buradan çözülebilir. Bir hamle sonrasını düşünün: yan yana gelen aynı renkten iki { $pond ->
        [yes] kurbağa
       *[no] taş
    } ötekilerin yolunu kapatabilir; renkleri dönüşümlü tutmaya çalışın.
frogs-hint-look-for-jumps = Buradan çözülebilir. Atlama, kaymadan daha çok yol aldırır; size atlama bırakan bir hamle arayın.
frogs-hint-work-backward = Buradan çözülebilir. Hedefe bakın: ötekiler yolunu kapatmadan önce hangi taş yerine varmalı?
frogs-hint-dead-end = Buradan çözülemez. Hatadan önceye dönün.
frogs-hint-solved = Bitirdiniz: yapılacak hamle kalmadı.
frogs-hint-past-the-limit =
    { $pond ->
        [yes] Bu kurallarla bu gölde o kadar çok yol var ki en iyi hamle bulunamıyor. İpucu almadan sürdürebilir ya da daha az kurbağayla deneyebilirsiniz.
       *[no] Buradan sonra o kadar çok yol var ki en iyi hamle bulunamıyor.
    }
frogs-hint-play = { CAPITAL($hop) } götürün.
frogs-hint-only-move = Yapabileceğiniz tek hamle bu.
frogs-hint-passes =
    { $pond ->
        [yes] Her mavi kurbağa her sarıyı geçmek zorunda; bu atlamayla o çiftlerden biri yer değiştirir.
       *[no] Her taş öteki renkten her taşı geçmek zorunda; bu atlamayla o çiftlerden biri yer değiştirir.
    }
frogs-hint-makes-room = Bu geri bir adım, ama buradan hep ileri giderseniz tıkanırsınız.
frogs-hint-jumps = Bu atlama, iki kaymayla alınacak yolu tek hamlede aldırır ve sizi en kısa yollardan birinde tutar.
frogs-hint-prepares-a-jump =
    Böylece boşalan { $pond ->
        [yes] yaprağa
       *[no] yuvaya
    } ileri bir atlama yapılabilir; siz de en kısa yollardan birinde kalırsınız.
frogs-hint-advances = Her ileri hamle sizi bitişe bir adım yaklaştırır; bu hamle kimsenin yolunu da kapatmaz.
frogs-hint-shortens = Böylece bitişe giden en kısa yollardan birinde kalırsınız.
frogs-hint-trap-for-ever = Bunun yerine { $hop } götürürseniz { $shut }, { $pair } geçemez.
frogs-hint-trap = Bunun yerine { $hop } götürürseniz { $shut }, { $pair } geri hamle yapılmadan geçemez.
frogs-hint-as-good = { CAPITAL($hop) } götürmek de aynı ölçüde iyi.
frogs-hint-others-are-fatal = Başka her hamle çıkmaza götürür.
frogs-hint-others-are-longer = Başka bir hamle yaparsanız bu kadar çabuk bitiremezsiniz.
frogs-hint-walled = Artık { $shut }, { $pair } asla geçemez: ikisi birbirinden ayrılamaz, bir atlamada da yalnızca biri aşılır.
frogs-hint-doomed = Nasıl sürdürürseniz sürdürün, işe yarar hamleleriniz bitişten önce tükenir.

## Reasons. A value that ends a sum, such as $moves, comes with its noun: "15 moves".

frogs-why-start = Solda { $a } tane A, sağda { $b } tane B, aralarında { $gaps } boşluk var. İki taraf yer değiştirecek.
frogs-why-one-sided = Tek renk olduğundan atlama yapılamaz; öndekinden başlayarak her taş { $way } kaydırılır. Bu da { $stones }·{ $gaps } = { $moves } eder.
frogs-why-travel = Aynı renkten taşlar birbirini geçemez. Bu yüzden her A { $a-way } sağa, her B de { $b-way } sola gider. Taşlar toplam { $a }·{ $a-each } + { $b }·{ $b-each } = { $total } ilerler.
frogs-why-jumps = Her A her B'yi geçmek zorundadır. Bu ancak atlamayla olur ve bir atlama tek bir çiftin sırasını değiştirir. Demek ki { $a }·{ $b } = { $jumps } ileri atlama gerekir.
frogs-why-bound = Her atlama 2 yuva ilerletir; kaydırmalara { $travel } − 2·{ $jumps } = { $slides } yuva kalır. Geri hamle yolu yalnızca uzatır: hem kendisi sayılır hem de fazladan bir ileri hamle gerektirir. Öyleyse hiçbir çözüm { $jumps } + { $slides } = { $total } hamleden kısa olamaz.
frogs-why-closing = Önce, öndekinden başlayarak her A'yı { $spare } ileri kaydırın; iki taraf arasında tek boşluk kalır. Sonra tarafları bu boşluğu kullanarak karşıya geçirin. En son her B'yi { $spare } daha kaydırın. Toplam { $approach } + { $crossing } + { $departure } = { $moves } eder.
frogs-why-runs =
    Taraflar hiç geri hamle yapmadan karşıya geçebilir. Renkler sırayla, toplam { $count } seri oynar{ $shortened ->
        [yes] { " " }(ortadakiler gösterilmedi)
       *[no] { "" }
    }:
frogs-runs-run = seri
frogs-runs-colour = renk
frogs-runs-moves = hamle
frogs-runs-board = seriden sonra tahta
frogs-why-fewest = Böylece alt sınıra ulaşılır: en kısa çözüm { $total } hamledir.
frogs-rules =
    Taş { $forward-only ->
        [yes] yalnızca ileri
       *[no] ileri ya da geri
    } gider: bir yuva { $most ->
        [0] kayar, atlayamaz
        [1] kayar ya da { $jump-any ->
                [yes] herhangi bir
               *[no] başka
            } renkten bir taşın üzerinden atlar
       *[other] kayar ya da { $jump-any ->
                [yes] herhangi bir
               *[no] başka
            } renkten { $unlimited ->
                [yes] istediği kadar
               *[no] en çok { $most }
            } taşın üzerinden atlar
    }.
frogs-why-board = Tahta:
frogs-why-goal = Hedef:
frogs-why-renamed = Aşağıda, hedefte sağda duran renge ({ $a }) A, solda duran renge ({ $b }) B deniyor.
frogs-why-trains = Kendi renginin üzerinden atlamak bir şey kazandırmaz. Öteki rengin üzerinden, araya başka hamle girmeden yapılan atlamalara zincir diyelim. En kısa çözümde bir zincir boyunca boşluk hep aynı yöne gider; bu yüzden hiçbir taş aynı zincire iki kez katılmaz. Sıradaki ilk B her A ile, bunların sonuncusu da kalan her B ile karşılaşmak zorundadır; demek ki en az { $a } + { $b } − 1 = { $trains } zincir vardır. İlk zincirden önce ve her zincirden sonra başka bir hamle gelir. Öyleyse hiçbir çözüm { $a }·{ $b } + { $trains } + 1 = { $total } hamleden kısa olamaz.
frogs-why-slides = Atlama olmayınca hiçbir taş bir başkasını geçemez. Demek ki tahtadaki ilk taş hedefteki ilk taşın, ikinci taş ikincinin yerine gider ve bu böyle sürer. Her biri yerine doğrudan kayabilir; yolları toplam { $moves } eder.
frogs-why-slides-fail =
    Çözüm yok. Atlama olmayınca hiçbir taş bir başkasını geçemez; hedef içinse bir taşın ya bunu yapması ya da eksik bir yuvayı { $forward-only ->
        [yes] aşması veya geri gitmesi
       *[no] aşması
    } gerekir.
frogs-why-long-jumps = Hedefteki sıra B, boşluk, A'dır. Başlangıçta { $a }·{ $b } + { $gaps }·({ $a } + { $b }) = { $total } yuva çifti bu sıraya uymaz. Kaç taşın üzerinden geçerse geçsin, her ileri hamle bu sayıyı tam 1 azaltır, her geri hamle 1 artırır. Öyleyse hiçbir çözüm { $total } hamleden kısa olamaz.
frogs-why-no-passing = Çözüm yok: atlama olmayınca hiçbir taş bir başkasını geçemez.
frogs-why-goal-behind = Çözüm yok. A'ların yuva numaralarını toplayıp B'lerinkini çıkarın. Her ileri hamle bu sonucu büyütür; oysa hedefte sonuç tahtadakinden büyük değil.
frogs-why-solved = Tahta zaten hedefle aynı; hamle gerekmiyor.
frogs-why-disorder =
    Hedefteki sıra B, boşluk, A'dır. Komşu olsun olmasın, bu sıraya uymayan yuva çiftlerini sayalım:

        A solda, B sağda       { $a-before-b }
        A solda, boşluk sağda  { $a-before-gap }
        boşluk solda, B sağda  { $gap-before-b }

    Toplam { $total } ters çift var; hedefte ise hiç yok. Her ileri hamle bu sayıyı tam 1 azaltır, her geri hamle 1 artırır. Demek ki bir çözümün uzunluğu, { $total } ile geri hamle sayısının iki katının toplamıdır.
frogs-why-forward-suffices = Yalnızca ileri hamlelerle hedefe ulaşılabiliyor; öyleyse en kısa çözüm { $total } hamledir.
frogs-why-backward-needed =
    Hep ileri gidilirse bu tahta tıkanır. { $by-cut ->
        [yes] Her atlama için en iyi yönü seçen en küçük kesit yöntemi
       *[no] Bütün yolları deneyen bir arama
    }, { $backward } geri hamle gerektiğini gösteriyor; öyleyse en kısa çözüm { $bound } + 2·{ $backward } = { $total } hamledir.
frogs-why-searched = Buradaki formüller bu bulmacayı kapsamıyor; yanıt aramayla bulundu: önce her hamle, sonra onu izleyebilecek her hamle denendi ve böyle sürdürüldü. Hedefe ilk kez { $moves } sonra ulaşılıyor.
frogs-why-search-fails = Buradaki formüller bu bulmacayı kapsamıyor; yanıt aramayla bulundu. Bütün yollar denendi ve hiçbiri tahtadan hedefe götürmüyor: çözüm yok.
frogs-why-solution = En kısa çözümlerden biri, yuva numaralarıyla: { $cells }.
frogs-wall = { $cell }. yuvadaki { $stone }, { $one }. ve { $other }. yuvalardaki { $blocker } taşlarını asla geçemez
frogs-why-blocked = Çözüm yok: { $wall }.
frogs-why-doomed = Bu tahtada çözüm yok: tahtayı bir kez baştan sona taramak, nasıl oynanırsa oynansın bir taşın duvar arkasında kalacağını gösteriyor.
frogs-why-walls = Solunda hiç boşluk olmayan ABB ya da sağında hiç boşluk olmayan AAB dizilişine duvar diyoruz. Duvardaki aynı renkten iki taş, öteki yanlarına bir boşluk geçmeden ilerleyemez; bir atlamada yalnızca bir taş aşıldığı için de boşluk oraya geçemez.
frogs-why-delay =
    { $forced ->
        [yes] Duvarı geciktirmenin tek bir yolu vardır, o da
       *[no] Duvarı geciktirmenin yollarından biri
    } { $moves } sürer{ $listed ->
        [yes] ; yuva numaralarıyla: { $cells }
       *[no] { "" }
    }.
frogs-why-leads-to = Varılan tahta:
frogs-why-no-move-avoids = Artık her hamle bir duvar kurar.
frogs-why-builds-a-wall = { $from }. yuvadaki taş oynanırsa { $wall }.

## Pictures

frogs-picture-title = Kurbağa bulmacası
frogs-picture-solved = En kısa çözüm: { $moves }.
frogs-picture-brackets = Her ayraç, bir rengin art arda yaptığı hamleleri sayar.
frogs-picture-start = Başlangıç.
frogs-picture-after = { $moves } hamlelik çözümde { $turn }. hamleden sonra.
frogs-picture-marks = Halkalı taş, noktalı yuvadan az önce ayrıldı.
frogs-picture-handout = Her hamleden sonra tahtayı çizin. Hedef: { $goal }
frogs-picture-forward =
    { $row ->
        [yes] İleri yön A için sağ, B için soldur.
       *[no] İleri yön A için sağ ve aşağı, B için sol ve yukarıdır.
    }
frogs-picture-unsolvable = Bu tahtanın çözümü yok.

## The lesson on the web page: its rules

frogs-pond-sides = { $a } mavi, { $b } sarı
frogs-pond-way =
    { $forward-only ->
        [yes] yalnızca ileri
       *[no] geri gitmek serbest
    }
frogs-pond-jumps-anyone = her renkten atlanır
frogs-pond-how =
    Mavi ve sarı kurbağaların yerlerini değiştirin. Bir kurbağa { $row ->
        [yes] yanındaki
       *[no] satırı ya da sütunu boyunca, yanındaki
    } boş yaprağa kayabilir ya da { $jump-any ->
        [yes] herhangi
       *[no] öteki renkten
    } bir kurbağanın üzerinden hemen ardındaki boş yaprağa atlayabilir. { $forward-only ->
        [yes] { $row ->
                [yes] Geri gitmek yok: maviler yalnızca sağa, sarılar yalnızca sola gider.
               *[no] Geri gitmek yok: maviler yalnızca sağa ya da aşağı, sarılar yalnızca sola ya da yukarı gider.
            }
       *[no] Geri gitmek serbest.
    }

## Its answer and reason. $pads is frogs-free-pads.

frogs-pond-answer = { $a } mavi, { $b } sarı kurbağa ve { $pads } varken iki taraf en az { $total } hamlede yer değiştirir.
frogs-pond-split = Bu, { $slides } kayma ve { $jumps } atlama demektir.
frogs-pond-empty = Gölde kurbağa yok; hamle de gerekmiyor.
frogs-pond-one-kind = Tek renk olduğundan atlama yapılamaz; öndekinden başlayarak her kurbağa { $way } kayar. Bu da { $animals }·{ $gaps } = { $moves } eder.
frogs-pond-travel = Aynı renkten kurbağalar birbirini geçemez. Bu yüzden her mavi { $a-way } sağa, her sarı da { $b-way } sola gider. Toplam { $a }·{ $a-each } + { $b }·{ $b-each } = { $total } yol alırlar.
frogs-pond-jumps = Her mavi her sarıyı geçmek zorundadır. Bu ancak atlamayla olur ve bir atlama tek bir çiftin sırasını değiştirir. Demek ki öteki rengin üzerinden { $a }·{ $b } = { $jumps } atlama gerekir.
frogs-pond-bound =
    Her atlama 2 yaprak ilerletir; kaymalara { $travel } − 2·{ $jumps } = { $slides } yaprak kalır. { $forward-only ->
        [yes] Kimse geri gitmediğinden, biten her oyun tam { $jumps } + { $slides } = { $total } hamle sürer.
       *[no] Geri hamle hem kendisi sayılır hem de fazladan bir ileri hamle gerektirir. Öyleyse hiçbir oyun { $jumps } + { $slides } = { $total } hamleden kısa olamaz.
    }
frogs-pond-trains = Burada kendi renginin üzerinden atlamak bir şey kazandırmaz. Öteki rengin üzerinden, araya başka hamle girmeden yapılan atlamalara zincir diyelim. En kısa oyunda boş yaprak bir zincir boyunca hep aynı yöne gider; bu yüzden hiçbir kurbağa aynı zincire iki kez katılmaz. Sıradaki ilk sarı her maviyle, bunların sonuncusu da kalan her sarıyla karşılaşmak zorundadır; demek ki en az { $a } + { $b } − 1 = { $trains } zincir vardır. İlk zincirden önce ve her zincirden sonra başka bir hamle gelir. Öyleyse hiçbir oyun { $a }·{ $b } + { $trains } + 1 = { $total } hamleden kısa olamaz.
frogs-pond-close-up = Önce, öndekinden başlayarak her maviyi { $spare } ileri kaydırın; iki taraf arasında tek boş yaprak kalır. Sonra tarafları bu yaprağı kullanarak karşıya geçirin. En son her sarıyı { $spare } daha kaydırın. Toplam { $approach } + { $crossing } + { $departure } = { $moves } eder.
frogs-pond-runs = Taraflar kimse geri gitmeden karşıya geçebilir. Maviler ve sarılar sırayla, { $runs } hamlelik seriler oynar. Demek ki en az { $moves } gerekir ve bu kadarı yeter.
frogs-pond-searched = Olağan atlamalarla oynanan tek sıranın formülü bu gölü kapsamıyor; yanıt, daha kısa her oyunu eleyen bir aramayla bulundu. En az { $moves } gerekir.
frogs-pond-no-saving = Kendi renginin üzerinden atlamadan da { $usual } sürer; yani bu atlamalar burada bir şey kazandırmaz.
frogs-pond-saving = Kendi renginin üzerinden atlamadan { $usual } sürer. Kayma 1 yaprak, böyle bir atlama ise 2 yaprak ilerletir; bu da burada { $saved } kazandırır.
frogs-pond-proof-for-one-pad = Kanıt tek boş yaprak içindir. Yukarıdaki gerekçe onu, daha çok boş yaprağı olan gölünüze uyarlıyor.
frogs-pond-proof-for-usual-jumps = Kanıt, tek boş yaprak varken ve yalnızca öteki rengin üzerinden atlanırken geçerlidir; sizin kurallarınız başka. Onlar için yukarıdaki gerekçeye bakın.

## Its pictures. Those "in words" are for a screen reader.

frogs-pond-stack =
    En kısa çözümlerden biri; gölün her hamleden sonraki hâli alt alta. Her ayraç, aynı rengin art arda yaptığı bir hamle serisi.{ $one-pad ->
        [yes] { " " }Çizgi boş yaprağı izliyor.
       *[no] { "" }
    }
frogs-pond-stack-in-words = En kısa çözümde gölün hâlleri. Serilerin uzunlukları: { $runs }.
frogs-pond-paths =
    Her kurbağayı yukarıdan aşağı izleyin. { $jump-any ->
        [yes] İki yol yalnızca biri ötekinin üzerinden atlarken kesişir.
       *[no] Her mavi her sarıyı geçmek zorunda; bu da ancak atlamayla olur.
    }
frogs-pond-paths-in-words = Kurbağaların yolları { $jumps } kez kesişiyor.
frogs-pond-film = { $moves } sürer.

## Its table and handout

frogs-pond-impossible = Bu kurallarla bu gölde hiçbir oyun o kadar hamlede bitmez. Yeniden sayın.
frogs-pond-letters = M S
frogs-pond-mat = Pullarla oynayın: mavileri M, sarıları S yazan yapraklara koyun.
frogs-pond-record =
    { $row ->
        [yes] Her hamleden sonra gölü çizin; mavi için M, sarı için S yazın.
       *[no] Her hamleyi, ayrıldığı ve vardığı yaprağın numarasıyla yazın.
    }
frogs-pond-marking =
    Bu, çözümlerden yalnızca biri. Kurallara uyan ve tarafların yerini değiştiren her oyun { $exact ->
        [yes] doğrudur ve tam { $total } hamle sürer.
       *[no] doğrudur; hiçbiri { $total } hamleden kısa olamaz.
    }
frogs-pond-marks = Her satırda halkalı kurbağa, noktalı yapraktan az önce ayrılmıştır.
frogs-pond-fill-the-table = Aynı kurallarla ve { $pads } varken, bu göller için en az hamle sayısını bulun.
frogs-pond-notice = Ne fark ettiniz? Her yanda { $side } kurbağa olsa kaç hamle gerekir?
frogs-pond-pattern = a mavi ve b sarı kurbağa varken en kısa oyunda öteki rengin üzerinden ab atlama ve { $others } başka hamle vardır. Her yanda n kurbağa için bu n(n + { $twice-gaps }) hamle eder: her yanda { $side } kurbağa için { $moves }.
frogs-pond-compare-jumps = Her yanda { $side } kurbağayla, kimse kendi renginin üzerinden atlamadan yeniden oynayın. Kaç hamle fazla sürüyor, neden?
frogs-pond-compared = { $more } hamle fazla: her yanda { $side } kurbağayla oyun { $fewest } yerine { $usual } hamle sürer. Kendi renginin üzerinden atlayan kurbağa, iki kaymayla alacağı 2 yapraklık yolu tek hamlede alır. Tablodaki sayılar formülle değil, aramayla bulundu.
frogs-pond-can-it-be-beaten = Kaç hamle yaptınız? Daha az hamlede bitirebilir misiniz?

## Errors. Each follows the name of what is wrong, and so begins with a small letter.

frogs-unknown-symbol =
    tahtada { $symbol } bulunamaz. { $any-colour ->
        [yes] Taşları harf ya da rakamla, boşluğu _ ile yazın; örneğin 12_34.
       *[no] Taşları A ve B, boşluğu _ ile yazın; örneğin AA_BB. Başka renkler için hedef de vermelisiniz.
    }
frogs-bad-block = blok yazarken taşın, boşluğun ya da ayraç içindeki dizinin ardına ^ ve kaç kez yinelendiğini ekleyin; örneğin A^3 _ (AB)^2.
frogs-no-gap = taşların gidebileceği bir boşluk yok. Boşluğu _ ile yazın; örneğin AA_BB.
frogs-ragged-row = { $row }. satırda { $cells }, ilk satırda ise { $width } yuva var. Kısa satırları # ile tamamlayın.
frogs-unequal-sides = { $a } tane A ile { $b } tane B yer değiştiremez. İki renkten eşit sayıda taş koyun ya da bir hedef verin.
frogs-goal-shape = hedefin biçimi tahtanınkinden farklı. Satırlar, yuvalar ve # işaretlerinin yerleri aynı olmalı.
frogs-goal-stones = tahtada { $on-board }, hedefte ise { $in-goal } tane { $symbol } var. İkisinde de aynı taşlar olmalı.
frogs-no-forward = ileri yön yalnızca A ve B için tanımlı; tahtada ise { $symbol } var. A ve B kullanın ya da geri hamlelere izin verin.
frogs-not-a-move = { $text } bir hamle değil. Taşın ayrıldığı yuvanın numarasını ya da 3:5 gibi NEREDEN:NEREYE yazın.
frogs-runs-are-ambiguous = { $turn }. hamlede o rengin birden çok ileri hamlesi var; hamleleri { OPTION("moves") } ile verin.
frogs-search-too-large = bu bulmacada arama, sınır içinde bitmeyecek kadar hızlı büyüyor. Daha az taş ya da boşluk deneyin.
frogs-pond-too-large = bu kurallarla en az hamle sayısı ancak aramayla bulunur; bu göl ise arama için çok büyük. Daha az kurbağa deneyin ya da yalnızca öteki rengin üzerinden atlamaya izin verin.
frogs-pond-unsolvable = bu gölün çözümü yok.
