josephus-lesson-who =
    { $named ->
        [yes] { $name } ({ ORDINAL($number) } koltuk)
       *[no] { ORDINAL($number) } koltuk
    }

## Kısaca kurallar

josephus-fact-downward = ters yönde
josephus-fact-flips = yön değişiyor
josephus-fact-afresh = her geçiş 1'den
josephus-fact-left = sona { $last } kişi kalır
josephus-fact-first = ilk çıkan: { $who }

## Kuralların tamamı

josephus-how-begins = Saymaya { $who } başlar.
josephus-how-outright = Önce { $who } sayılmadan çıkar; saymaya komşusu başlar.
josephus-how-round =
    Sayma, çember boyunca { $downward ->
        [yes] küçük
       *[no] büyük
    } numaralara doğru ilerler.
josephus-how-along =
    Sayma, dizi boyunca önce { $downward ->
        [yes] küçük
       *[no] büyük
    } numaralara doğru ilerler ve uçlarda geri döner; uçtaki kişi yalnız bir kez sayar.
josephus-how-to-and-fro =
    Sayma, dizi boyunca gidip gelir; önce { $downward ->
        [yes] küçük
       *[no] büyük
    } numaralara doğru ilerler.
josephus-how-step = Sayarken { $step } diyen çıkar. Sıradaki kişi yeniden 1 der.
josephus-how-formula = Adım sayısını söyleyen çıkar. Adım { $formula } formülüyle bulunur; n baştaki kişi sayısı, t 1'den başlayan tur sayısı, r ise kalan kişi sayısıdır. Sıradaki kişi yeniden 1 der.
josephus-how-steps = Adım sayısını söyleyen çıkar. Adımlar sırayla { $steps } olur ve yinelenir. Sıradaki kişi yeniden 1 der.
josephus-how-deal = Herkes sırayla { $pattern } harflerinden birini söyler, harfler bitince başa dönülür; D diyen çıkar.
josephus-how-turns-round = Bundan sonra, her çıkışta saymanın yönü değişir.
josephus-how-afresh = Her geçiş, varılan uçta o an duran kişiyle baştan başlar. Bir geçişte kimse çıkmayacaksa o geçişte son sayan çıkar.
josephus-how-stops =
    { $last ->
        [1] Sona kalan siz olabilir misiniz?
       *[other] Sayma, { $last } kişi kalınca durur. Onlardan biri siz olabilir misiniz?
    }

## Tablo ve çalışma kâğıdı

josephus-table-title =
    { $last ->
        [1] Sona kim kalır?
       *[other] Sona hangi { $last } kişi kalır?
    }
josephus-table-title-leaver = En son kim çıkar?
josephus-table-task =
    { $last ->
        [1] Her kişi sayısının altına sona kalan koltuğu yazın.
       *[other] Her kişi sayısının altına sona kalan { $last } koltuğu yazın.
    }
josephus-table-task-leaver = Her kişi sayısının altına sayma durmadan önce en son çıkan koltuğu yazın.
josephus-table-heading =
    { $last ->
        [1] Sona kalan
       *[other] Sona kalanlar
    }
josephus-table-heading-leaver = Son çıkan
josephus-sheet-task =
    { $last ->
        [1] Çıkanların üstünü çizin. Sona kim kalıyor?
       *[other] Çıkanların üstünü çizin. Sona hangi { $last } kişi kalıyor?
    }
josephus-sheet-notice = Ne fark ettiniz?
josephus-sheet-predict =
    { $last ->
        [1] Ne fark ettiniz? { $people } kişiden sona kalanı tahmin edebilir misiniz?
       *[other] Ne fark ettiniz? { $people } kişiden sona kalanları tahmin edebilir misiniz?
    }
josephus-sheet-predict-leaver = Ne fark ettiniz? { $people } kişiden en son çıkanı tahmin edebilir misiniz?
josephus-key-predicted =
    { $last ->
        [1] { $people } kişiyle sona { $seats } numaralı koltuk kalır.
       *[other] { $people } kişiyle sona { $seats } numaralı koltuklar kalır.
    }
josephus-key-predicted-leaver = { $people } kişiyle en son { $seats } numaralı koltuk çıkar.
josephus-key-seats-move-on = Eklenen her kişiyle tablodaki her numara { $step } artar. Sonuç yeni kişi sayısını aştıkça ondan kişi sayısı çıkarılır.
josephus-key-positions-move-on = Sayılanlara, saymaya başlayandan başlayarak sayma yönünde 1, 2, … diye sıra verin. Eklenen her kişiyle tablodaki her koltuğun sırası { $step } artar. Son sıra aşılınca ilk sıradan devam edilir.
josephus-key-powers-of-two = İkinin her kuvvetinde, yani 2, 4, 8, 16, … kişiyle en sona 1. koltuk kalır.
josephus-key-thrice-powers = Aynı koltuk 3, 6, 12, 24, … kişiyle sondan ikinci olur.
josephus-key-beginner-stays = Saymaya başlayan kişi sonraki her saymaya da başlar; bu yüzden hep o sona kalır.
josephus-key-odd-or-even = Sayma, ilk sayan { $speakers } kişinin üzerinden gidip gelir ve hemen ötedeki kişiyi çıkarır. Bu yüzden kişi sayısı { ABLATIVE($step) } büyükse, bu kişilerden hangisinin sona kalacağı yalnızca kişi sayısının tek mi çift mi olduğuna bağlıdır.
josephus-key-every-other-digit = Kişi sayısının bir eksiğini ikilik tabanda yazın. Değeri 1, 4, 16, 64, … olan basamakları 0 yapıp 1 ekleyin: sona kalan koltuğu bulursunuz.
josephus-key-open = Bu anahtar, bu sayma biçimi için kısa bir kural vermiyor. Tablonun doğruladığı her gözlemi ve gerekçesi olan her tahmini kabul edin.

## Neden

josephus-lap-title =
    { $row ->
        [yes] Bir geçişten sonra dizi kısalır
       *[no] Saydıkça çember küçülür
    }
josephus-lap-intro =
    Toplam { $turns } kişi çıkana kadar sayın. Sonra kalanları, { $row ->
        [yes] küçük numaralı uçtan başlayarak
       *[no] sıradaki kişiden başlayarak sayma yönünde
    } yeniden numaralayın.
josephus-lap-moral =
    Geriye { $still } kişi kalır. { $count ->
        [1] Sona kalanın yeni numarası { $places }, eski numarası ise { $seats } olur.
       *[other] Sona kalanların yeni numaraları { $places }, eski numaraları ise { $seats } olur.
    }
josephus-binary-title = Baştaki rakam sona gider
josephus-binary-intro = Kişi sayısını ikilik tabanda yazın. Baştaki 1 sona geçince sona kalanın numarası çıkar.
josephus-binary-moral = Baştaki 1 silinince ikinin en büyük kuvveti çıkarılmış olur. Sona yazılınca da kalan ikiyle çarpılır ve bir eklenir.
josephus-binary-elsewhere = Başka kurallarla sona kalan, doğrudan ikilik tabandaki rakamlardan okunur: çemberde, 1 numaradan artan yönde, adım 2 ile tek kişi kalana kadar sayılırsa.
josephus-proof-of-usual-game = Bu kanıt sizin kurallarınız için değil, olağan oyun içindir: çemberde, 1 numaradan artan yönde, değişmeyen bir adımla tek kişi kalana kadar sayılır. Kendi sayılarınızla verilen açıklama ise sizin kurallarınıza göredir.

## Üçüncü ipucu

josephus-hint-seat =
    { $named ->
        [yes] { $name } ({ ORDINAL($number) } koltuk)
       *[no] { ORDINAL($number) } koltuk
    }
josephus-hint-take = Sizin yeriniz { $own } olsun.
josephus-hint-take-two = Sizin yeriniz { $own }, arkadaşınızın yeri { $friend } olsun.
josephus-hint-power-of-two =
    { $rest ->
        [0] Başta
       *[other] Tam { $rest } tur sonra
    } { $power } kişi vardır ve 1 deme sırası sizdedir. { $power } ikinin bir kuvveti olduğundan, her devirde çember tam yarıya iner ve 1 demek yine size düşer.
josephus-hint-work-back =
    { $row ->
        [yes] Sondan başa gidin. Dizinin küçük numaralı ucundan sayınca { $positions } olursunuz.
       *[no] Sondan başa gidin. Sıradaki kişiden başlayarak sayınca { $positions } olursunuz.
    }
josephus-hint-position = { $size } kişide { ORDINAL($place) } sırada
josephus-hint-moves-on = Geri gelen her kişi sizi çemberde { $step } sıra ileri taşır.
josephus-hint-moves-on-by-turn = Geri gelen her kişi sizi çemberde o turun adımı kadar ileri taşır.
