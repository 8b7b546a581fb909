answer-none = yok
answer-error = hata
answer-yes = evet
answer-no = hayır
answer-list-cut = … kısaltıldı: ilk { $shown } öğe gösteriliyor; tamamı için --format plain.
answer-cell-cut = … (kısaltıldı)
answer-where = Yalnızca { $condition } koşulunu sağlayan satırlar
answer-marks = 1: birinci oyuncu kazanır. 2: ikinci oyuncu kazanır.
answer-shared = { $command }: { $arguments }
answer-names-read = { $count } ad okundu
answer-rows-skipped = Ayrıca { $rows } satır yanıtlanamadı.

scope-ranges = {" "}({ $ranges })
scope-condition = {" "}(koşul: { $condition })
scope-both = {" "}({ $ranges }; koşul: { $condition })

total-count = { $rows } satır var{ $scope }.
total-of-nothing = Hiç satır yok{ $scope }; en küçük ya da en büyük değer de yok.
total-sum = { $rows } satırda{ $scope } { $subject } değerlerinin toplamı: { $value }.
total-least = { $rows } satırda{ $scope } en küçük { $subject } değeri: { $value }.
total-greatest = { $rows } satırda{ $scope } en büyük { $subject } değeri: { $value }.

discovery-found = { $rows } satırın hepsinde{ $scope } "{ $subject }" sütunu şu kurala uyuyor:
discovery-found-by-place = { $subject } ifadesinin m. değeri (m = 1'den başlayarak) { $rows } satırın hepsinde{ $scope } bir kurala uyuyor:
discovery-evidence = Kural { $fitted } satırdan çıkarıldı, kalan { $confirmed } satır da onu doğruladı. Bu bir işarettir, kanıt değildir.
discovery-formula = Başka aralıklarda sınamak için formülü:
discovery-idle = Yalnızca { $names } bakımından ayrılan satırlar tek satır sayıldı.
discovery-proved = Bu, yalnızca bu satırlar için değil, bütün konumlar için kanıtlandı. Kanıtı görmek için aynı oyunu "oyun { $command }" komutuna verin.
discovery-proved-within = Bu, yalnızca bu satırlar için değil, { $bounds } olan bütün konumlar için kanıtlandı. Kanıtı görmek için aynı oyunu "oyun { $command }" komutuna verin.
discovery-proved-formula = Formül olarak:
discovery-none = Denenen polinomların, periyotların, yineleme bağıntılarının ve basit koşulların hiçbiri { $rows } satırın hepsine uymuyor{ $scope }. Daha uzun bir tabloda daha uzun kurallar da denenir.

trial-subject =
    { $claim ->
        [yes] { $formula } önermesi
       *[no] { $formula } tahmini
    }
trial-at = {" "}{ $place } için
trial-fails-where = { $subject }{ $at } tutmuyor: orada yanıt { $actual }.
trial-differs = { $subject }{ $at } tutmuyor: doğru yanıt { $actual }, tahminin verdiği ise { $guessed }.
trial-held-before = Önceki { $held } durumda tutmuştu.
trial-holds =
    { $held ->
        [one] { $subject }, denenen tek durumda tutuyor{ $scope }.
       *[other] { $subject }, denenen { $held } durumun hepsinde tutuyor{ $scope }.
    }
trial-evidence = Bu bir işarettir, kanıt değildir.
trial-rest-is-evidence = Kalanı bir işarettir, kanıt değildir.
trial-skipped = { $rows } satır sınanamadı.

caveat-bfile = uyarı: OEIS bu b-dosyasını kabul etmez: { $cause }.
caveat-hole = { $index } numaralı terim yok, oysa numaralar ardışık olmalı
caveat-drift = { $index } numaralı terimin satırında birden çok sayı var; numaralar artık satırları izlemiyor
caveat-long-line = { $index } numaralı terimin satırı 1000 karakterden uzun
caveat-too-tall = uyarı: hesap tabloları bu tablonun yalnızca ilk { $most } satırını açar.
