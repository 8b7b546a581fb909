heaps-lost-means = Sırası gelen oyuncunun kazanmayı garantileyemediği konuma kaybeden konum diyelim.
heaps-won = kazanan
heaps-lost = kaybeden
heaps-law-nim = Yığınları ikilik tabanda alt alta yazın. Bouton teoremine göre bir konum, ancak ve ancak her sütunda çift sayıda 1 varsa kaybeden konumdur: her hamle bu dengeyi bozar, denge bozukken de onu kuran bir hamle vardır.
heaps-law-nim-misere = Ters oyunda tek bir istisna vardır: 1'den büyük yığın yoksa konum, ancak ve ancak tek taşlık yığınların sayısı tekse kaybeden konumdur.
heaps-law-wythoff = İlk kaybeden çiftler { $pairs } ile bunların ters sıralılarıdır. Her biri henüz kullanılmamış en küçük sayıyla başlar; farkları da 0, 1, 2, 3, … diye gider. Hiçbir ikisinin ortak sayısı ya da farkı olmadığından birinden ötekine hamle yoktur; başka her çiftten ise bunlardan birine gidilebilir. Wythoff, farkı d olan çiftin d·φ sayısının tam kısmıyla başladığını göstermiştir; φ = 1,618… altın orandır.
heaps-law-fibonacci = Her seferinde sığan en büyüğünü seçerek yığını Fibonacci sayılarının (1, 2, 3, 5, 8, 13, …) toplamı olarak yazın. Bir konum, ancak ve ancak en küçük terim alınabiliyorsa kazanan konumdur. Sonraki terim onun iki katından büyüktür; bu yüzden en küçük terim alınınca rakip sonrakine erişemez. Daha azı alınırsa yeni en küçük terim hep erişilebilir olur.
heaps-law-interval = Yığında en az { $modulus } taş varken bir oyuncu kaç taş alırsa alsın, öteki iki hamlenin toplamını { $least } + { $most } = { $modulus } yapabilir. Kaybeden yığınlar, { $modulus } ile bölümünden kalanı { $least ->
        [1] { $first }
       *[other] { $first } ile { $last } arasında
    } olanlardır: bunların birinden ötekine hamle yoktur; hamlesi olan başka her yığından ise bunlardan birine gidilebilir.
heaps-backwards = Sondan geriye doğru gidin. Hamlesi olmayan konum { $fate } konumdur. Öteki konumlar, kaybeden bir konum bırakan hamleleri varsa kazanan, yoksa kaybeden konumdur.
heaps-value-means = Bir yığının değeri, tek hamlede ulaşılan yığınların değerleri arasında bulunmayan en küçük doğal sayıdır; kaybeden yığınların değeri 0 olur.
heaps-split-value-means = Bir yığının değeri, hiçbir hamleyle ulaşılamayan en küçük doğal sayıdır; bölen bir hamle, parçaların değerlerinin XOR'una ulaşır. Kaybeden yığınların değeri 0 olur.
heaps-before-strip = { $paragraph } Tabloda + kazanan, − kaybeden konumdur.
heaps-strip-heap = yığın
heaps-strip-fate = sonuç
heaps-strip-value = değer
heaps-strip-won = +
heaps-strip-lost = −
heaps-period-from = { $start } taşlık yığından başlayarak { $has_values ->
        [yes] değerler
       *[no] işaretler
    } { $length } periyoduyla yinelenir.
heaps-period-octal = Bu, { $checked } taştan küçük bütün yığınlarda denetlendi; bu sayı, 2·({ $start } + { $length }) ile bir hamlede alınabilecek { $reach } taşın toplamıdır. Guy ve Smith teoremine göre bu yeterlidir: daha büyük bir yığında yapılan her hamleden sonra büyük parça yinelenen bölgede kalır ve bir periyot kısaltılabilir.
heaps-period-take = Bir hamlede en çok { $reach } taş alındığından her yığın yalnızca kendinden önceki { $reach } yığına bağlıdır. { $start } ile başlayan { $reach } { $has_values ->
        [yes] değer
       *[no] işaret
    }, { $again } ile başlayanlarla aynıdır; öyleyse sonrakiler de sonsuza dek yinelenir.
heaps-none-lost = Sayıları en çok { $most } olan kaybeden konum yoktur.
heaps-these-lost = Sayıları en çok { $most } olan kaybeden { $is_all ->
        [yes] konumlar şunlardır
       *[no] konumlardan bazıları
    }: { $positions }.
heaps-by-search = Bu oyun için bir formül kullanılmıyor. Yanıt aramayla bulunur: aynı işlem, gereken bütün konumlar için sürdürülür.

heaps-sum = Burada birkaç oyun yan yana duruyor. Sprague-Grundy teoremine göre her biri, Grundy değeri kadar taşı olan bir Nim yığını gibi davranır; bu değer, tek hamlede ulaşılan konumların değerleri arasında bulunmayan en küçük doğal sayıdır. Öyleyse toplam, ancak ve ancak değerler ikilik tabanda yazıldığında her sütunda çift sayıda 1 varsa kaybeden konumdur. Değerler şöyle: { $values }.
heaps-value-for = { $position } için { $value }
heaps-odd-row = tek
heaps-columns-even = Bütün sütunlar çift.
heaps-columns-odd = Tek olan sütunların toplam değeri, yani XOR: { $total }. Bunların en büyüğünde 1 bulunan herhangi bir satır, bütün sütunlar çift olacak biçimde değiştirilebilir.
heaps-singles = Burada 1'den büyük yığın yok; tek taşlık yığınların sayısı { $singles }, yani { $is_odd ->
        [yes] tek
       *[no] çift
    }.
heaps-one-large = Burada 1'den büyük yalnızca bir yığın var. Sırası gelen oyuncu onu, tek taşlık yığınların sayısı tek olacak biçimde 0'a ya da 1'e indirir.
heaps-heap-is = Buna göre { $heap } taşlık yığın { $fate } konumdur.
heaps-reduced = { $heap } sayısı, { $length } sayısının bir katından { $like } fazladır; öyleyse { $like } taşlık yığın gibidir. O da { $fate } konumdur.
heaps-reduced-value = { $heap } sayısı, { $length } sayısının bir katından { $like } fazladır; öyleyse { $like } taşlık yığın gibidir. O da değeri { $value } olan, { $fate } konumdur.
heaps-golden = Sizin sayılarınızın farkı { $difference }. Farkı bu olan kaybeden çift { $pair }; sizinki { $is_won ->
        [yes] başka bir çift
       *[no] de bu çift
    }.
heaps-smallest-term = En küçük terim { $smallest }. En çok { $most } taş alınabildiğine göre bu terim { $is_won ->
        [yes] alınabilir
       *[no] alınamaz
    }.
heaps-options =
    { $count ->
        [1] Sizin konumunuzdaki tek hamle, sonraki oyuncuya şunu bırakır:
       *[other] Sizin konumunuzdaki hamleler, sonraki oyuncuya şunu bırakır:
    }
heaps-first-options = Sizin konumunuzdaki ilk birkaç hamle, sonraki oyuncuya şunu bırakır:
heaps-verdict-won = Öyleyse birinci oyuncu { $made } oynayarak kazanır; geriye kaybeden bir konum olan { $after } kalır.
heaps-verdict-over = { $position } konumunda hamle yoktur; oyunu { $player } kazanır.
heaps-verdict-lost = Öyleyse { $position } kaybeden konumdur: her hamle kazanan bir konum bırakır ve oyunu ikinci oyuncu kazanır.
