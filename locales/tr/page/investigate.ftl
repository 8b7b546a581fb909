check = Kontrol et
check-right = doğru
check-wrong = yanlış
check-perfect = Hepsi doğru! Bir örüntü görüyor musunuz?
check-score = { $right } doğru, { $wrong } yanlış, { $empty } boş.
check-nothing = Henüz kontrol edilecek bir şey yok.
formula-title = Bir formül sınayın
formula-target = Aranan
formula-yours = Formülünüz
formula-upto = Üst sınır
formula-test = Sına
formula-example = örneğin { $example }
formula-help = Neler yazabilirim?
formula-syntax = Kâğıttaki gibi yazın: 2n + 1, n(n + 2), n², √5, φ, ≤. Ayrıca üs için ^, aşağı yuvarlayarak bölmek için //, kalan için %; and, or, not; gcd (ebob), lcm (ekok), min, max, abs, floor, ceil, xor, log2 (aşağı yuvarlar) ve if(koşul, x, y) kullanılabilir.
formula-ok = Denenen { $count } durumun hepsinde doğru. Bu güçlü bir işaret, ama henüz kanıt değil.
formula-some-untried = Aralıktaki bazı başka sayılar için değeri yok; bu yüzden onlar denenmedi.
formula-empty = Bu aralıkta denenecek oyun yok. Üst sınırı büyütün.
formula-fail = { $where } için tutmuyor. Formülünüzün sonucu: { $guessed }. Oyunun sonucu: { $actual }.
formula-false = Önerme { $where } için yanlış.
formula-statements = f(…) başka sayılar için, “answer” ise bu sayılar için doğru yanıttır. Bunlarla f(2n) = 2f(n) − 1 ya da answer % 2 = 1 gibi önermeleri sınayabilirsiniz.
formula-ok-uncounted = Denenen her durumda doğru. Bu güçlü bir işaret, ama henüz kanıt değil.
formula-fails-somewhere = Her zaman tutmuyor. Nerede bozulduğunu bulmak için kendi sonuçlarınızla elde deneyin.
formula-circular = Bu yalnızca doğru yanıtı geri okuyor; bir şey kanıtlamaz.
formula-no-value = Bu sayıların bazıları için değeri hesaplanamıyor.
formula-cases = Önce sizin kaydettiğiniz durumlarda denenir:
formula-recorded = Sizin kaydınız: { $value }.
formula-held-so-far = Defterinizdeki { $count } durumda ise tutuyordu.
formula-discover = Kuralı ara
formula-law = Bu formül denenen her duruma uyuyor; ama bu henüz kanıt değil:
formula-no-law = Bu aralıkta basit bir kural bulunamadı.
formula-first = birinci oyuncu kazanır
formula-second = ikinci oyuncu kazanır
target-winner = Birinci oyuncunun kazanma koşulu

## A formula's failure and its proof. $where is a case such as “n = 5”.

formula-fails-at = { $where } için tutmuyor.
formula-sides = İki yanının değerleri { $left } ve { $right }.
formula-value = Oradaki değeri { $value }; yalnızca 0 yanlış sayılır.
formula-further-out = Üst sınırınıza kadar ise her durumda tutuyordu.
formula-proving = Bütün sayılar için kanıt aranıyor.
formula-proved = Ne kadar büyük olursa olsun her konum için kanıtlandı. Kanıt makineyle denetlendi.
formula-proved-where = { $scope } koşulunu sağlayan her konum için kanıtlandı. Kanıt makineyle denetlendi.

## A grid of wins and losses.

grid-brush = Hücreleri şöyle işaretle
grid-win = Kazanç
grid-loss = Kayıp
grid-unmarked = işaretsiz
grid-no-answer = kural yanıt vermiyor
grid-rest = Kalanlar kazanç
formula-mixed-letters = Ya a ile b’yi ya da ikisinin yerine n’yi kullanın; birlikte kullanmayın.
