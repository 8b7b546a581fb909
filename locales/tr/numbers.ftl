number-empty = değer verilmedi; 41 ya da 10^6 gibi bir sayı yazın.
number-ambiguous = { $text } iki türlü okunabilir: { $grouped } ya da { $decimal }. Hangisini kastediyorsanız onu yazın.
number-bad-groups = { $text } tek bir sayı değil; rakamları bitişik ya da 1.000.000 gibi üçerli yazın.
number-not-whole = { $text } ifadesinin değeri { $numerator }/{ $denominator }, oysa bir tam sayı gerekiyor; floor(…) ve // aşağı yuvarlar.
number-irrational = { $text } irrasyonel, oysa bir tam sayı gerekiyor; floor(…) aşağı yuvarlar.
number-two-roots = √{ $one } ile √{ $other } farklı kökler; tam hesap tek bir kökle yapılabilir. φ, √5 sayılır.
number-root-of-a-root = sqrt(…) tam sayı ya da kesir alır; içinde başka bir kök olamaz.
number-primality-unknown = isprime(…) yalnızca 2^64'ten küçük sayılarda kesindir; daha büyüğünü almaz.
number-division-by-zero = formülde sıfıra bölme var.
number-fractional-exponent = üs tam sayı olmalı; karekök için sqrt(…) kullanın.
number-fractional-argument = { $function }(…) yalnızca tam sayı alır; floor(…) ve // aşağı yuvarlar.
number-argument-too-small = { $function }(…) içindeki sayı en az { $least } olmalı.
number-not-positive = { $function }(…) içindeki sayı pozitif olmalı.

syntax-at = { $text } içinde, { ORDINAL($position) } karakter: { $problem }
syntax-unexpected = { $found } burada kullanılamaz; 41 gibi bir sayı ya da 2*(10^6+1) gibi bir formül yazın.
syntax-ends-early = formül, bir sayı gelmesi gereken yerde bitiyor.
syntax-missing-operator = bu sayıdan önce işlem işareti eksik; çarpımı 2*3 ya da 3n, üssü n^2 biçiminde yazın.
syntax-ambiguous-product = bu yazım iki türlü okunabilir; örneğin { $typed }, { $one } ya da { $other } olabilir. Parantez ekleyin.
syntax-bad-digit = bu sayıda { $base } tabanında olmayan bir rakam var.
syntax-factorial = faktöriyel yok; çarpımı 5*4*3*2 gibi açık yazın.
syntax-range = burada aralık kullanılamaz; tek bir sayı verin.
syntax-stray-comma = formülde virgül yalnızca bir fonksiyonun girdilerini ayırır; ondalık sayıyı 2.5, bini 1000 biçiminde yazın.
syntax-unclosed = bu parantez kapatılmamış; bir "{ $closer }" ekleyin.
syntax-unopened = bu parantez açılmamış; silin ya da bir "{ $opener }" ekleyin.
syntax-too-deep = en çok { $most } parantez iç içe olabilir.
syntax-unknown-name = { $name } bir sayı ya da bilinen bir ad değil. { $variables }
syntax-mistyped-name = { $name } bir sayı ya da bilinen bir ad değil; { $slip } { $variables }
syntax-variables =
    { $count ->
        [0] Burada değişken yok.
        [1] Buradaki formülde { $names } değişkeni kullanılabilir.
       *[other] Buradaki formülde { $names } değişkenleri kullanılabilir.
    }
syntax-no-brackets = { $function } bir fonksiyondur, parantezle yazılır: { $function }(…).
syntax-arity = { $function }(…) { $needed } girdi alır; { $given } girdi verildi.
syntax-too-few-arguments = { $function }(…) en az { $needed } girdi alır; { $given } girdi verildi.
syntax-bars = çizgiler |a-b| gibi bir sayıyı çevreler. "Ya da" için veya, "k, n'yi böler" için n%k=0 yazın.
syntax-cross = yalnızca sayıları çarparken 3*4 gibi * kullanın.

number-list-or-number = { $text } bir liste de olabilir, tek bir sayı da; { $list } ya da { $number } yazın.

type-choice = { $text } tek bir sayı değil: "veya" ile "ve" koşulları bağlar, sayılar arasında seçim sunmaz. Tek bir sayı ya da formül verin.
type-choice-meant = { $text } tek bir sayı değil: "veya" ile "ve" koşulları bağlar. Her durumu ayrı yazın: { $meant }
type-not-a-condition = { $text } bir sayı, oysa bir koşul gerekiyor. Onu =, < ya da > ile bir şeyle karşılaştırın.
type-not-a-condition-meant = { $text } bir sayı, oysa bir koşul gerekiyor. Şunu kastetmiş olabilirsiniz: { $meant }
type-not-an-amount = { $text } doğru ya da yanlıştır, oysa bir sayı gerekiyor. İki sayı arasında seçim yapmak için if(koşul,x,y) yazın.
type-not-an-amount-meant = { $text } doğru ya da yanlıştır, oysa bir sayı gerekiyor. Onu 1 ya da 0 saymak için if(koşul,1,0) yazın. Şunu da kastetmiş olabilirsiniz: { $meant }
