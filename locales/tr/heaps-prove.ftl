### `heaps prove`: bir tahmin hakkındaki karar ve kanıtın önündeki engeller.

heaps-prove-guess-holds = Tahmin her konum için kanıtlandı: birinci oyuncu ancak ve ancak { $guess } ise kazanır.
heaps-prove-guess-holds-where = Tahmin, { $starts } koşulunu sağlayan her konum için kanıtlandı: birinci oyuncu ancak ve ancak { $guess } ise kazanır.
heaps-prove-guess-fails = { $guess } tahmini { $position } konumunda tutmuyor: tahmine göre { $guessed } kazanır, oysa kazanan { $winner }.

heaps-prove-open = Bir yasa kanıtlanamadı.
heaps-prove-guess-open = { $guess } tahmini ne kanıtlandı ne de çürütüldü.
heaps-prove-searched = Sayıların en çok { $most } olduğu her konumda arama da aynı sonucu veriyor. Bu güçlü bir işaret, ama kanıt değil.
heaps-prove-try-a-guess = Bir örüntü görüyorsanız { OPTION("guess") } ile verin. { OPTION("where") } ile seçilen daha az konum için de bir yasa bulunabilir.
heaps-prove-obstacle-splits = Bir hamle oyunu parçalara bölebiliyor. Böyle bir oyun yalnızca normal oyundaki Grundy değerlerinin periyoduyla kanıtlanır; periyot bulunamadı.
heaps-prove-obstacle-rule = Kural toplamanın, karşılaştırmanın ve sabitle çarpmanın ötesine geçiyor; kalanlar da sonucu belirlemeye yetmedi.
heaps-prove-obstacle-starts = Konumlar üzerindeki koşul, bütün sayılar için karara bağlanabilen türden değil.
heaps-prove-obstacle-guess = Oyunun kendi yasası kanıtlandı, ama tahmin onunla bütün sayılar için karşılaştırılabilen türden değil.
heaps-prove-obstacle-faults = Kuraldaki formüllerin her zaman bir değeri olduğu gösterilemedi; örneğin sıfıra bölünen yerde yoktur.
heaps-prove-obstacle-ending = Oyunun her zaman bittiği gösterilemedi: her hamlede azalan bir nicelik bulunamadı.
heaps-prove-obstacle-no-law = Oyun her zaman bitiyor, ama kaybeden konumların basamaklarında denetimden geçen bir örüntü bulunamadı.
heaps-prove-obstacle-effort = Kural ya da içindeki sabitler denetim için fazla büyük.
