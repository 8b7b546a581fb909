### How the language writes numbers and lists, and the words that every game uses.

# As in 1,000: a comma or a full stop.
thousands-separator = ,
# What a spreadsheet in this language expects between cells: a comma or a semicolon.
excel-separator = ,
# The capital of the letter i.
capital-i = I
# It follows a number whose middle was cut out.
number-shortened = {" "}(shortened from { $count } digits)
# $others is all but the last item, with commas between them.
list-and = { $others } and { $last }
list-or = { $others } or { $last }
# The two ends of a list of $count items.
list-shortened = { $head }, …, { $tail } (shortened from { $count })
# It follows a semicolon.
did-you-mean = did you mean { $closest }?
# Who wins, in a table's cell.
winner-first = first
winner-second = second
player-first = first player
player-second = second player

# "1st", "12th", "23rd".
-ordinal =
    { DIGITS($n) }{ NUMBER($n, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    }{ NOTE($n) }

# "1 move", "3 moves".
-moves =
    { $n } { $n ->
        [one] move
       *[other] moves
    }
