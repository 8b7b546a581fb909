difference-help-a = Tahtadaki bir sayı
difference-help-b = Bir başka sayı
difference-help-part = Dersin hangi bölümü
difference-help-teaser = Tahtadaki iki sayının farkı yazılır. Kim kazanır?
difference-help-rules =
    Tahtada birbirinden farklı pozitif sayılar vardır. İki oyuncu sırayla, tahtadaki iki sayının henüz yazılmamış farkını yazar. Hamle yapamayan kaybeder.
    Bu oyuna Öklid oyunu da denir. Bir sayıdan ötekinin katlarının çıkarıldığı oyun için: "oyun euclid".
difference-question-winner = Kim kazanır ve ne oynamalı
difference-question-length = Buradan başlayan her oyunun kaç hamle süreceği
difference-question-move = Yazılabilecek bir sayı
difference-question-line = Baştan sona bir oyunda yazılan sayılar
