thousands-separator = .
excel-separator = ;
capital-i = İ
number-shortened = {" "}({ $count } basamaklı, kısaltıldı)
list-and = { $others } ve { $last }
list-or = { $others } ya da { $last }
list-shortened = { $head }, …, { $tail } ({ $count } öğe, kısaltıldı)
did-you-mean = şunu mu demek istediniz: { $closest }?
winner-first = birinci
winner-second = ikinci
player-first = birinci oyuncu
player-second = ikinci oyuncu

# "3.", read "üçüncü".
-ordinal = { DIGITS($n) }.{ NOTE($n) }

## A suffix follows the sound of the last word of the number, which LAST gives.

# 6'ya
-dative =
    { DIGITS($n) }'{ LAST($n) ->
        [0] a
        [1] e
        [2] ye
        [3] e
        [4] e
        [5] e
        [6] ya
        [7] ye
        [8] e
        [9] a
        [10] a
        [20] ye
        [30] a
        [40] a
        [50] ye
        [60] a
        [70] e
        [80] e
        [90] a
        [100] e
        [1000] e
        [1000000] a
        [1000000000] a
       *[1000000000000] a
    }{ NOTE($n) }

# 6'dan
-ablative =
    { DIGITS($n) }'{ LAST($n) ->
        [0] dan
        [1] den
        [2] den
        [3] ten
        [4] ten
        [5] ten
        [6] dan
        [7] den
        [8] den
        [9] dan
        [10] dan
        [20] den
        [30] dan
        [40] tan
        [50] den
        [60] tan
        [70] ten
        [80] den
        [90] dan
        [100] den
        [1000] den
        [1000000] dan
        [1000000000] dan
       *[1000000000000] dan
    }{ NOTE($n) }

# 6'nın
-genitive =
    { DIGITS($n) }'{ LAST($n) ->
        [0] ın
        [1] in
        [2] nin
        [3] ün
        [4] ün
        [5] in
        [6] nın
        [7] nin
        [8] in
        [9] un
        [10] un
        [20] nin
        [30] un
        [40] ın
        [50] nin
        [60] ın
        [70] in
        [80] in
        [90] ın
        [100] ün
        [1000] in
        [1000000] un
        [1000000000] ın
       *[1000000000000] un
    }{ NOTE($n) }

# 6'dır
-copula =
    { DIGITS($n) }'{ LAST($n) ->
        [0] dır
        [1] dir
        [2] dir
        [3] tür
        [4] tür
        [5] tir
        [6] dır
        [7] dir
        [8] dir
        [9] dur
        [10] dur
        [20] dir
        [30] dur
        [40] tır
        [50] dir
        [60] tır
        [70] tir
        [80] dir
        [90] dır
        [100] dür
        [1000] dir
        [1000000] dur
        [1000000000] dır
       *[1000000000000] dur
    }{ NOTE($n) }
