### The Game of Euclid. $misere is yes where whoever cannot move wins. $player is "first player" or
### "second player", $winner is the same, and a $step is a subtraction such as 21 − 2·9 = 3.
### $squares is yes where the player sees a rectangle, from which squares are cut.

## Answers

# It comes before each answer. $until is one of the next three.
euclid-rules =
    A move takes a multiple of the smaller number from the larger, { $until }; whoever cannot move { $misere ->
        [yes] wins
       *[no] loses
    }.
euclid-until-zero = until one is 0
euclid-until-equal = never making 0, until they are equal
euclid-until-multiple = until one divides the other
euclid-winner = From { $position } the { $winner } wins.
euclid-winner-by = From { $position } the { $winner } wins, by moving to { $after }.
euclid-winner-at-once = From { $position } the { $winner } wins: the game is already over.
euclid-winner-second = From { $position } the second player wins: there is no winning move.
euclid-grundy = The Grundy value of { $position } is { $value }.
euclid-line = With perfect play the { $winner } wins, like this:
euclid-length-none = From { $position } there is no move: the game is already over.
euclid-length = From { $position } a game lasts at most { MOVES($longest) }, and at least { $shortest }. The perfect game lasts { $perfect }.
euclid-count = Of the { $all } positions with a from { $left } to { $right } and b from { $bottom } to { $top }, the first player wins { $wins }.

## Errors, which follow a colon

euclid-unpaired = the numbers come in pairs, and { $given } were given; add one or drop one.
euclid-zero-not-allowed = 0 is allowed only with the ending "zero"; give 1 or more.
euclid-misere-grundy = Grundy values belong to normal play; in misère play, ask for the winner or the move.
euclid-grid-has-no-turns = a grid of many games has no turns; leave the turn out, or give one pair.
euclid-one-pair-only = this takes one pair, not a sum of { $given }; give just two numbers.

## Play

euclid-how-to-type = Type what is left of the larger number, or the subtraction, as in 9-2*4.
euclid-board = On the board: { $position }
euclid-prompt = What does the larger number become?
euclid-prompt-player = What does the larger number become, { $player }?
euclid-illegal-over = The game is already over.
euclid-illegal-not-smaller = The new number replaces { $larger } and must be less than it.
euclid-illegal-negative = A number may not go below 0.
euclid-illegal-zero = Under this ending the numbers stay positive.
euclid-illegal-not-a-multiple = That takes { $taken } from { $larger }, and { $taken } is not a multiple of { $smaller }.
euclid-illegal-one-square = You can cut only one square.
euclid-illegal-most-squares = You can cut from 1 to { $most } squares.

## Hints

euclid-nudge-one-move =
    There is only one move here: { $squares ->
        [yes] just one square can be cut
       *[no] the smaller number can be taken just once
    }.
euclid-nudge =
    You can win from here. Leave the other player no choice: look at { $squares ->
        [yes] cutting as many squares as you can, and one fewer
       *[no] taking as much as you can, and one multiple less
    }.
euclid-hint-play = Play { $step }.
euclid-hint-play-only = Your only move is { $step }.
# Here and in the next, $leaving is one of the two after them.
euclid-hint-cut =
    Cut { $times } { $times ->
        [one] square
       *[other] squares
    }, { $leaving }.
euclid-hint-cut-only = Your only move is to cut 1 square, { $leaving }.
euclid-leaving = which leaves { $sides }
euclid-leaving-nothing = which leaves nothing
euclid-because-last-move =
    That is the last move, so you { $wins ->
        [yes] win
       *[no] lose
    }.
euclid-because-last-reply = Your opponent then has to make the last move, so you win.
# $ratio is a space and the division in brackets, or nothing if the numbers are long.
euclid-because-ratio =
    { $squares ->
        [yes] The long side divided by the short one
       *[no] The larger number divided by the smaller
    }{ $ratio } { $wins ->
        [yes] is then below the golden ratio, 1.618… Your opponent has only one move, and it hands you a ratio above it.
       *[no] is then above the golden ratio, 1.618… From there your opponent can force a win, so you can only hope for a slip.
    }
euclid-because-next-choice =
    { $wins ->
        [yes] The next choice of moves then falls to you, and whoever has a choice can force a win.
       *[no] The next choice of moves then falls to your opponent, who can use it to force a win. You can only hope for a slip.
    }
euclid-because-forced =
    After that nobody has a choice, and the game lasts { $moves } more { $moves ->
        [one] move
       *[other] moves
    }. So { $odd ->
        [yes] your opponent makes
       *[no] you make
    } the last move, and you { $wins ->
        [yes] win
       *[no] lose
    }.

## The explanation

# A number such as 1.618.
euclid-decimal = { $whole }.{ $fraction }
# A move whose numbers are too long to write out.
euclid-long-move = larger − { $times }·smaller
# $stop is one of the next three.
euclid-ending =
    Play stops when { $stop }, and a player who cannot move { $misere ->
        [yes] wins
       *[no] loses
    }.
euclid-ending-zero = a number is 0
euclid-ending-equal = the numbers are equal (a 0 is not allowed)
euclid-ending-multiple = one number divides the other
# Here and below, $ending is the message euclid-ending.
euclid-why-rules = A move takes a positive multiple of the smaller number of a pair from the larger. { $ending }
euclid-why-over = Play has stopped already: the first player has no move.
euclid-why-equal = The numbers are equal, so the only move makes a 0 and leaves the second player no move.
euclid-why-ratio =
    Call the smaller number a and the larger b, and compare b/a with the golden ratio φ = 1.618… Since φ² = φ + 1, whole numbers settle it exactly: b/a is above φ just when b² > ab + a².

    { $working }

    { $above ->
        [yes] Here b² > ab + a², so the first player has a ratio above φ.
       *[no] Here b² < ab + a², so the first player has a ratio below φ.
    }
euclid-why-control = Below φ there is only one move, and it leaves a ratio above φ. Above φ, unless one number divides the other, some move leaves different numbers with a ratio below φ. So the player above φ can stay there, with every reply forced.
# $then is one of the next three.
euclid-why-finish = When the larger number is a multiple of the smaller, the ratio is 2 or more. So only the player above φ is ever handed such a pair. { $then }
euclid-why-finish-zero =
    { $misere ->
        [yes] That player then leaves equal numbers, and the opponent has to make the 0.
       *[no] That player then makes the 0.
    }
euclid-why-finish-equal = That player then makes the numbers equal, and the opponent has no move.
euclid-why-finish-multiple = That player then has no move, and so wins.
# It also follows a colon in the proof. The program adds the capital where one is needed.
euclid-why-choice-wins = whoever has a choice of moves wins. If the greatest move leaves a lost pair, that player makes it. If not, the next greatest wins, because the opponent's only reply is to hand back that very pair.
euclid-why-choice-now = Here the first player has { $choices } moves to choose from.
euclid-why-choice-later =
    Here the first choice comes after { $forced } forced { $forced ->
        [one] move
       *[other] moves
    }: the { $player } has { $small } and { $large }, with { $choices } moves to choose from.
euclid-why-choice-distant = A forced move takes the ratio across φ, so until there is a choice the same player is always above it. This game does come to a choice. That needs a ratio above 2, so it falls to the player above φ.
euclid-why-all-forced =
    Nobody ever has a choice: every move to the end is forced. Their number is { $odd ->
        [yes] odd, so the first player
       *[no] even, so the second player
    } makes the last move, which { $misere ->
        [yes] loses
       *[no] wins
    }.
euclid-why-winning-move = The winning move is { $step }.
euclid-why-only-move = The only move is { $step }.
euclid-why-perfect-game = The perfect game (where there is a choice, only one move wins):
# The next three stand beside a move in the table of that game.
euclid-why-forced = forced
euclid-why-choices = { $choices } choices
euclid-why-many-choices = many choices
euclid-why-left-out = … { $lines } more …
euclid-why-and-so-on = … and so on
euclid-why-grundy = With several pairs, a move changes one of them, and the game goes on until all have stopped. Each pair has a Grundy value: the least of 0, 1, 2, … that none of its moves leads to. To find it, keep making the greatest move, and note how many moves there were to choose from. Then work back from the end, whose value is 0. A pair with c moves has the value c if the next value is less than c, and c − 1 otherwise.
euclid-why-pair = pair { $place }, ({ $a }, { $b }), has the value { $value }
# The headings of two rows of numbers, of up to seven letters.
euclid-why-row-moves = moves
euclid-why-row-values = values
euclid-why-total = The values are added in binary without carrying (⊕), and their total is { $total }.
euclid-why-total-worked =
    The values are added in binary without carrying (⊕):

    { $working }
euclid-why-losing-total = As in Nim, the player to move loses exactly when the total is 0: every move changes the total, and from any other total some move makes it 0.
euclid-why-losing-total-misere =
    As in misère Nim, the player to move loses when the total is 0, unless every move left in every pair is forced; then the total that loses is 1. Here { $forced ->
        [yes] they are all forced
       *[no] some pair still holds a choice
    }.
euclid-why-rebalance =
    The move { $step } in pair { $place } changes its value from { $from } to { $to }, and the total to { $forced ->
        [yes] 1, with only forced moves left
       *[no] 0
    }.
euclid-why-no-good-move = The total is the losing one, so no move wins.
euclid-why-verdict = So the { $winner } wins.

## The proof under other rules than the usual ones

euclid-proof-caution = The proof below is of the usual game, in which whoever makes a 0 wins. Its last section carries it over to your game, which differs in this: { $ending }
# $finish is the message euclid-why-finish. $multiple is yes where play stops at a multiple.
euclid-proof-carried-over =
    ## Under your rules

    { $ending }

    Step 1 holds as it stands, and so does step 2 unless one number divides the other. So a player with a wide pair, above φ, is handed a wide pair every time. { $finish }

    { $multiple ->
        [yes] So the first player wins exactly when the pair is wide, or when the numbers are equal and there is no move.
       *[no] So the first player wins exactly when the pair is wide. Equal numbers are now a loss.
    } ∎
# $choice is the message euclid-why-choice-wins.
euclid-proof-by-choice =
    ## Rules

    Two positive whole numbers are on the board. The players take turns. A move takes a positive multiple of the smaller number from the larger. { $ending }

    ## Theorem

    The player who first has a choice of moves wins. If nobody ever has one, the first player wins exactly when the number of moves is { $misere ->
        [yes] even (0 included)
       *[no] odd
    }.

    ## Proof

    Every move lowers the sum of the numbers, so the game ends, and each pair is either won or lost for the player to move.

    Step 1: let the smaller number be a, and suppose that there are two or more moves. If the greatest leaves a and r, the next greatest leaves a and a + r. From there the only move takes a once more, and leaves a and r.

    Step 2: { $choice }

    Step 3: until the first choice, neither player has any say in what happens. So whoever is to move at that point wins. If no choice ever comes, there is only one possible game. The first player makes moves 1, 3, 5, …, and whoever makes the last move { $misere ->
        [yes] loses
       *[no] wins
    }. ∎

## Pictures

euclid-picture-title = The Game of Euclid from { $a } and { $b }
euclid-picture-cut-by = cut by the { $player }
euclid-picture-cutting = A move cuts one or more of the largest squares off one end.
euclid-picture-after = The perfect game after { MOVES($moves) }.
euclid-perfect-result = With perfect play the { $winner } wins, after { MOVES($moves) }.
euclid-grid-title = Who wins the Game of Euclid?
# In the key to the colours.
euclid-grid-won-by = { $winner } wins
euclid-grid-golden-lines = The lines are b = φa and a = φb, where φ = 1.618…
euclid-grid-choice-decides = Whoever first has a choice wins. From a dotted pair nobody ever has one.
euclid-grid-shade = Shade the pairs from which the second player wins.

## The page. $golden is yes where the golden ratio decides, and no where the first choice does.

# The next four are short labels under the game's name.
euclid-fact-zero = until nothing is left
euclid-fact-equal = until a square is left
euclid-fact-multiple = until one side divides the other
euclid-fact-last-move =
    { $misere ->
        [yes] last move loses
       *[no] last move wins
    }
# $stop is one of the next three.
euclid-how-to-play =
    Take turns. Cut one or more squares off one end of the rectangle, each as wide as its shorter side. { $stop } Whoever cannot move { $misere ->
        [yes] wins
       *[no] loses
    }.
euclid-stop-zero = Play stops when nothing is left.
euclid-stop-equal = Something must be left, so play stops at a square.
euclid-stop-multiple = Play stops when one side is a multiple of the other.
# A switch under the grid of wins and losses.
euclid-overlay =
    { $golden ->
        [yes] Lay the golden lines over it
       *[no] Ring the games with no choice
    }
euclid-overlay-moral =
    { $golden ->
        [yes] On these lines one side is φ = 1.618… times the other: the golden ratio. What lies between them?
       *[no] From a ringed rectangle nobody ever has a choice, so only the number of moves counts. From any other, who gets the first choice?
    }
euclid-chart-title =
    { $golden ->
        [yes] In and out of the golden band
       *[no] Who gets the first choice?
    }
euclid-chart-intro =
    { $golden ->
        [yes] The long side divided by the short one, move by move in a perfect game. The shaded band ends at the golden ratio, φ = 1.618…
       *[no] How many moves there are to choose from, turn by turn in a perfect game.
    }
euclid-chart-moral-choice =
    Whoever first has a choice can force a win. If nobody ever has one, only the number of moves counts: the last move { $misere ->
        [yes] loses
       *[no] wins
    }.
# $end is one of the next three.
euclid-chart-moral-band = Strictly inside the band there is only one move, and it leads out. Above it some move leads back in, until one side is a multiple of the other. So whoever is above the band stays there, and at last { $end }.
euclid-band-zero =
    { $misere ->
        [yes] leaves a square, which the other has to take
       *[no] cuts all that is left, and wins
    }
euclid-band-equal = leaves a square, and wins
euclid-band-multiple = has no move, and wins
# The handout's last question. The next two are its answers.
euclid-wonder =
    { $golden ->
        [yes] What shape do the losses make? Where are its edges?
       *[no] From which rectangles does nobody ever have a choice? From the others, who wins?
    }
# $diagonal is yes where a square is a win.
euclid-pattern-wedge =
    They make a wedge round the diagonal. The player to move loses where the long side is less than φ = 1.618… times the short one. { $diagonal ->
        [yes] The squares on the diagonal are the exception: they are wins.
       *[no] The squares on the diagonal are losses too.
    }
euclid-pattern-choice =
    Whoever first has a choice of moves wins. From a ringed rectangle nobody ever has one, so count the moves: the player to move loses if their number is { $misere ->
        [yes] odd. The sides of a ringed rectangle are in the ratio of two neighbours in 1, 1, 2, 3, 5, 8, 13, …
       *[no] even. Where one side is a multiple of the other it is 0, so those are losses.
    }
euclid-no-move-at-all = There is no move at all, so the { $winner } wins.
euclid-wrong-side = From { $sides } the { $winner } can force a win. The other side can only hope for a slip.
# $digits is $times as it is to be shown. $all is yes where the cut leaves nothing.
euclid-answer-first =
    The first player wins, by cutting { $digits } { $times ->
        [one] square
       *[other] squares
    }. That leaves { $all ->
        [yes] nothing
       *[no] { $sides }
    }.
euclid-answer-second = The second player wins: there is no winning move.
