euclid-help-a = Tahtadaki bir sayı
euclid-help-b = Bir başka sayı
euclid-help-ending = Oyun sıfırda (zero, varsayılan), eşitlikte (equal) ya da tam katta (multiple) biter
euclid-help-part = Dersin hangi bölümü
euclid-help-squares = Dikdörtgenden kare kesmekten söz eder
euclid-help-more-pairs = Başka sayı çiftleri
euclid-help-side = Dikdörtgenin bir kenarı: 1..300 gibi
euclid-help-teaser = Büyük sayıdan küçüğün katları çıkarılır. Kim kazanır?
euclid-help-rules =
    Tahtada iki sayı vardır. İki oyuncu sırayla büyük sayıdan küçüğün pozitif bir katını çıkarır; 0 elde eden kazanır. Birden çok çift varsa her hamle tek bir çifti değiştirir ve hamle yapamayan kaybeder.
    Tahtaya farkların yazıldığı öteki "Öklid oyunu" için: "oyun difference".
euclid-question-winner = Kim kazanır ve ne oynamalı
euclid-question-move = Kazandıran hamleden sonraki konum
euclid-question-grundy = Sprague-Grundy değeri
euclid-question-line = Kusursuz oyunun bütün konumları
euclid-question-length = Bir oyunun en çok kaç hamle süreceği; ayrıca en az ve kusursuz oyunda kaç
euclid-question-count = Bir dikdörtgendeki konumların kaçında birinci oyuncunun kazandığı
euclid-question-draw = Oyunun SVG resmi; iki aralık verilirse kimin nerede kazandığı
