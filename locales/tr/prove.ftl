### The question `prove`, in every game that has it.

## Help

prove-question = Bir yasayı bütün sayılar için kanıtlar ya da bozulduğu yeri bulur
josephus-question-prove = Adım 2 iken sona kalanı veren bir formülü her n için kanıtlar ya da bozulduğu yeri bulur
frogs-question-prove = En az hamle sayısını veren bir formülü her büyüklük için kanıtlar ya da bozulduğu yeri bulur
prove-help-guess = Yanıtı veren formül; kazanan için, birinci oyuncu kazandığında doğru olan koşul
prove-help-claim = f(2n)=2f(n)-1 gibi bir önerme; f(…) doğru yanıttır
prove-help-where = Yalnızca bu koşulu sağlayan sayıları ele alır
prove-help-lean = Kuralları, teoremi ve kanıtını Lean 4'ün denetlemesi için ayrıca yazar
prove-heading-result = sonuç
prove-heading-formula = formül
prove-heading-counterexample = karşı örnek
prove-no-lean-without-proof = Hiçbir şey kanıtlanmadığı için Lean dosyası yazılmadı.

## A guess or a claim about a count. $formula is as it was typed, and $place is like "n = 5".

prove-scope =
    { $limited ->
        [yes] { $condition } koşulunu sağlayan ve{ " " }
       *[no] { "" }
    }en az { $least } olan her { $numbers }
prove-holds =
    { $formula } { $claim ->
        [yes] önermesi
       *[no] tahmini
    }, { $scope } için kanıtlandı.
prove-holds-because = Her doğru yanıtın yerine { $law } konunca geriye yalın bir aritmetik önermesi kalır. Bu önerme, ne kadar büyük olursa olsun bütün sayılar için makineyle denetlendi.
prove-guess-fails = { $formula } tahmini { $place } için yanlış: tahmin { $guessed } veriyor, oysa yanıt { $actual }.
prove-claim-fails = { $formula } önermesi { $place } için yanlış; orada yanıt { $actual }.
prove-open =
    { $formula } { $claim ->
        [yes] önermesi
       *[no] tahmini
    } ne kanıtlanabildi ne de çürütülebildi: oyun'un bütün sayılar için karara bağlayabildiği türden değil.
prove-open-searched = Hiçbir sayının { $most } değerini aşmadığı her yerde doğru. Bu bir bulgudur, kanıt değildir.
prove-no-value = bunun { $place } için bir değeri yok: { $cause } Böyle sayıları dışarıda bırakmak için { OPTION("where") } kullanın.
prove-no-such-answer = f({ $arguments }) diye bir değer yok.
prove-nothing-meant = bu koşulu sağlayan sayı yok; kanıtlanacak bir şey de yok.
josephus-prove-theorem = Adım 2 iken n'yi aşmayan en büyük 2 kuvvetini alın ve kalana r deyin. Sona kalan 2r + 1 olur; kanıtı "oyun josephus explain" verir.
frogs-prove-theorem = En kısa çözümde iki yandan birer kurbağadan oluşan her çift için bir atlama, her kurbağa için de boşluk sayısı kadar kayma vardır; kanıtı "oyun frogs explain" verir. n'li bir formül, her yanda n kurbağa olduğu durumu anlatır.
