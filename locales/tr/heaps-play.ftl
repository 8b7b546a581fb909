heaps-type = Hamlenizden sonra kalanı yazın: { $example } gibi.
heaps-type-split = Bölerken iki yığını da yazın: 2/5 gibi.
heaps-type-line = Birden çok satır varsa satırın numarasıyla başlayın: 2:{ $example } gibi.
heaps-prompt =
    { $is_sum ->
        [yes] Hangi satırda ne kalsın?
       *[no] Geriye ne kalsın?
    }
heaps-prompt-player =
    { $is_sum ->
        [yes] Hangi satırda ne kalsın, { $player }?
       *[no] Geriye ne kalsın, { $player }?
    }
heaps-made-in-heap = { $part }. yığında { $arrow }
heaps-made-in-game = { $part }. oyunda { $arrow }
heaps-no-such-line = İki noktadan önceki sayı satırı seçer; tahtada { $lines } satır var.
heaps-which-line = Bir hamle tek bir satırı değiştirir. Satırın numarasını ve ondan kalanı ({ $example } gibi) ya da aralarına / koyarak bütün sayıları yazın.
heaps-no-move-from = { $from } konumunda hamle yok.
heaps-not-a-move = { $from } → { $to } diye bir hamle yok. Geriye şunlar kalabilir: { $is_all ->
        [yes] { $legal }.
       *[no] { $legal }, …
    }
heaps-no-numbers = hamle, geriye kalan sayılarla yazılır: 7, 3/5 ya da 2:7 gibi.

heaps-nudge = Buradan kazanabilirsiniz. { $clue }
heaps-clue-binary = Her yığını 1, 2, 4, 8, … sayılarından farklı olanların toplamı olarak yazın ve hangilerinin eşsiz kaldığına bakın.
heaps-clue-last-heaps = Oyunun sonunu düşünün: tek taşlık kaç yığın bırakmak istersiniz?
heaps-clue-values = Yan yana iki eş oyunda sırası gelen kaybeder, çünkü hamleleri taklit edilebilir. Dengeyi kuran bir hamle arayın: eşit Grundy değerleri birbirini götürür.
heaps-clue-remainders = 0'dan başlayıp hangi yığınlarda sırası gelenin kaybettiğini yazın. Bunlar yineleniyor mu?
heaps-clue-pairs = (0, 0) ve (1, 2) konumlarında sırası gelen kaybeder. Sonraki çiftler hangileri? Birine ulaşabilir misiniz?
heaps-clue-fibonacci = Her seferinde sığan en büyüğünü seçerek yığını Fibonacci sayılarının toplamı olarak yazın.
heaps-clue-backwards = Sondan geriye doğru düşünün ve rakibinize yalnızca kötü hamleler bırakan bir hamle arayın.

heaps-because-play = Şunu oynayın: { $made }. { $trap }
heaps-because-lost = Kazandıran bir hamleniz yok; ancak rakibinizin hata yapmasını umabilirsiniz. { $trap }
heaps-trap-theorem =
    { $applied } { $you_win ->
        [yes] Kaybettiren bir konumdan ötekine hamle yoktur; rakibiniz ne yaparsa yapsın siz kazanabilirsiniz.
       *[no] Kaybettiren bir konumdan ötekine hamle yoktur; siz ne yaparsanız yapın rakibiniz kazanabilir.
    }

    { $law }
heaps-trap-over =
    { $you_win ->
        [yes] Rakibinize hamle kalmaz.
       *[no] Size hamle kalmaz.
    }
heaps-trap-balanced =
    { $are_heaps ->
        [yes] Yığınlar
       *[no] Kalan her parçanın Grundy değeri
    } ikilik tabanda yazılınca her sütunda çift sayıda 1 olur. Her hamle bu dengeyi bozar. { $you_win ->
        [yes] Rakibiniz ne yaparsa yapsın kazandıran bir karşılık bulabilirsiniz.
       *[no] Siz ne yaparsanız yapın rakibiniz kazandıran bir karşılık bulabilir.
    }
heaps-trap-odd-singles =
    { $you_win ->
        [yes] Tek taşlık yığınlardan tek sayıda kalır; son taş rakibinize düşer.
       *[no] Tek taşlık yığınlardan tek sayıda kalır; son taş size düşer.
    }
heaps-trap-remainder =
    { $you_win ->
        [yes] Rakibinize kalan yığının { $modulus } ile bölümünden kalan { $remainder } olur. Rakibiniz ne yaparsa yapsın iki hamlenin toplamını { $modulus } yaparak bu kalanı koruyabilirsiniz.
       *[no] Size kalan yığının { $modulus } ile bölümünden kalan { $remainder } olur. Siz ne yaparsanız yapın rakibiniz iki hamlenin toplamını { $modulus } yaparak bu kalanı koruyabilir.
    }
heaps-trap-golden =
    { $you_win ->
        [yes] Rakibinize kalan çift, sırası önemsiz olmak üzere (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), … çiftlerinden biridir. Bunların birinden ötekine hamle yoktur. Rakibiniz ne yaparsa yapsın yine bunlardan birine dönebilirsiniz.
       *[no] Size kalan çift, sırası önemsiz olmak üzere (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), … çiftlerinden biridir. Bunların birinden ötekine hamle yoktur. Siz ne yaparsanız yapın rakibiniz yine bunlardan birine dönebilir.
    }
heaps-trap-out-of-reach =
    { $you_win ->
        [yes] Rakibinize kalan yığın, ardışık olmayan Fibonacci sayılarının toplamı olarak yazılınca en küçük terim { $term } olur. En çok { $most } taş alınabildiği için bu terime erişilemez. Rakibiniz ne yaparsa yapsın yeni toplamın en küçük terimini alabilirsiniz.
       *[no] Size kalan yığın, ardışık olmayan Fibonacci sayılarının toplamı olarak yazılınca en küçük terim { $term } olur. En çok { $most } taş alınabildiği için bu terime erişilemez. Siz ne yaparsanız yapın rakibiniz yeni toplamın en küçük terimini alabilir.
    }
heaps-trap-answers =
    { $you_win ->
        [yes] Rakibiniz ne yaparsa yapsın yine kazanabilirsiniz:
       *[no] Siz ne yaparsanız yapın rakibiniz yine kazanabilir:
    }
heaps-answered-by = { $after } için karşılık: { $answer }
heaps-last-move-loses = { $after } son hamledir ve kaybettirir

heaps-key-second = İkinci oyuncu kazanır.
heaps-key-no-move = Birinci oyuncu, yapacak hamlesi olmadığı için kazanır.
heaps-key-all = Birinci oyuncu, { $leaves } bırakarak kazanır. Başka her hamle kaybettirir.
heaps-key-some = Birinci oyuncu, örneğin { $leaves } bırakarak kazanır.

heaps-fact-normal = son hamleyi yapan kazanır
heaps-fact-misere = son hamleyi yapan kaybeder
heaps-fact-nim = Nim
heaps-fact-wythoff = Wythoff oyunu
heaps-fact-fibonacci = Fibonacci nimi
heaps-fact-kayles = Kayles
heaps-fact-take = { $amounts } taş al
heaps-fact-octal = sekizli oyun { $code }
