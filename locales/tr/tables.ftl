
table-bad-index = { $text } bir indis ile aralığı değil; i=1..10 ya da j=1..i gibi yazın.
table-not-a-number = bunun için yanıt tek bir sayı ya da kazanan olmalı; bu yanıt ikisi de değil.
table-no-value-there = f(…), yanıtı olmayan bir durumu soruyor.
table-not-earlier = m. değerle ilgili bir tahminde f(…), f(m-1) gibi yalnızca önceki bir değeri verebilir.
table-no-variable = kural, değişen girdilerle yazılan bir formüldür; { $argument } ise formülde kullanılamaz. Bir sayı aralığıysa yerine i yazıp { OPTION("for") } i=X..Y ekleyin.
table-no-rows = sınanabilecek bir durum yok.
table-alike = buraya kadarki { $rows } satırın hepsinde aynı sorun var.
table-no-total = bir satır yanıtlanamadığı için sonuç verilemiyor ({ $place }): { $cause }
table-line = { $line }. satır
table-too-many-to-hold = kural en çok { $most } satırda aranır. Daha az satırda bulun, kalanında { OPTION("guess") } ile sınayın.
table-silent = tablo uzun süredir satır vermiyor. Kalanını taramaya gelince, { $cause }

remark-looks-like-a-claim = Tahmin, yanıtla karşılaştırılır; bu ise bir önermeye benziyor. --claim ile sınayın.
remark-no-answer = Yanıtı olmayan satırları atlamak için --where 1 ekleyin.
remark-circular = Yalnızca her satırın kendi yanıtını geri okuyor; bu hiçbir şey göstermez.
remark-partly-circular = { $rows } durumda yalnızca satırın kendi yanıtını geri okuyor; bunlar hiçbir şey göstermez.
remark-too-few-rows = Bir kuralı rastlantıdan ayırmak için satır sayısı ({ $rows }) çok az; daha uzun bir aralık deneyin.
remark-refuted = { $rows } satırın hepsine uyan bir formül var ama bu bir kural değil: tablonun ötesinde, { $place } için tutmuyor. Daha uzun bir aralık deneyin.
remark-chosen = Bu satırlar yanıtlarına göre seçildiği için yanıtların ayrı bir kuralı yok. Tutulan satırların kuralını aramak için { OPTION("value") } { $argument } ekleyin.

law-case = { $when } ise { $equation }
law-either =
    { $one }
    ya da { $other }
law-first-wins = { $when } ise birinci, değilse ikinci oyuncu kazanır
law-second-wins = { $when } ise ikinci, değilse birinci oyuncu kazanır
law-two-values = { $when } ise { $subject } = { $value }, değilse { $other }
law-from = { $from } için; ilk değerler: { $firsts }
law-firsts = ilk değerler: { $firsts }
law-winners-as-numbers = burada 1 birinci oyuncunun, 0 ikinci oyuncunun kazandığını gösterir
