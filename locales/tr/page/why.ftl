why-reason = Sizin sayılarınızla, adım adım
why-proof = Kanıt
why-proof-intro = Neden yalnızca denediklerimiz için değil, bütün sayılar için doğru?
why-read = Kanıtı oku
any-size-title = Her büyüklükte sayı
any-size-intro = Nedenini bilince oyunu oynamaya gerek kalmaz. Sayı ya da formül yazın; yanıt kesindir.
any-size-ask = Yanıtla
any-size-result = Yanıt
any-size-copy = Yanıtı kopyala
any-size-reason = Nedeni

## The card about a game that is under way.

in-play-title = Sizin oyununuz
in-play-intro = Bu kart, oyununuzun { $count } hamle sonraki hâli içindir. Öteki kartlar başlangıcı anlatır.
in-play-mistake = { $who }: { $turn }. hamle ({ $before } → { $after }) kazancı kaçırdı.
in-play-no-mistake = Hiçbir hamle kazancı kaçırmadı.
in-play-first = Sıra birinci oyuncuda.
in-play-second = Sıra ikinci oyuncuda. Aşağıda bu konum yeni bir başlangıç sayılıyor; bu yüzden o oyuncuya birinci deniyor.
