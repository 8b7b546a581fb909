### The difference game. $misere is yes where whoever cannot move wins. $player is "first player"
### or "second player", $winner is the same, and a $step is a subtraction such as 40 − 16 = 24.

## Answers

# It comes before each answer.
difference-rules =
    On the board: { $numbers }. A move writes a new difference; whoever cannot move { $misere ->
        [yes] wins
       *[no] loses
    }.
difference-winner =
    The { $winner } wins, however the game is played.
    The gcd is { $gcd }. Every game from here lasts { MOVES($length) }; one first move is { $step }.
difference-winner-at-once = The { $winner } wins: the gcd is { $gcd }, and no move is left.
difference-length = Every game from here lasts { MOVES($length) }.
difference-move = Write { $step }.
difference-line = In one whole game these are written:
difference-no-move = No move is left: every difference is on the board.

## Play

difference-how-to-type = Type the number, or the subtraction, as in 9-4.
difference-board = On the board: { $numbers }
difference-prompt = Which number do you write?
difference-prompt-player = Which number do you write, { $player }?
difference-illegal-over = The game is over: every difference is on the board.
difference-illegal-not-positive = { $written } is not positive; take the smaller number from the larger.
difference-illegal-there = { $written } is on the board already; write a new number.
difference-illegal-no-pair = No two numbers on the board differ by { $written }.
difference-nudge = What divides every number on the board? Which numbers will be there at the end, and how many moves does that make?
difference-hint-missing =
    No move is better than another. The game ends when { $gcd ->
        [1] every number
       *[other] every multiple of { $gcd }
    } up to { $largest } is on the board, and { $missing ->
        [1] one is
       *[other] { $missing } are
    } still missing.
# It follows the message above. $odd is about how many are missing.
difference-hint-parity =
    { $odd ->
        [yes] That is an odd number, so you make the last move.
       *[no] That is an even number, so your opponent makes the last move.
    } Whatever anyone plays, you { $wins ->
        [yes] win
       *[no] lose
    }{ $misere ->
        [yes] , since here the last move loses.
       *[no] .
    }

## The explanation

# Unless the gcd is 1, each number follows as a multiple of it.
difference-why-gcd =
    The greatest common divisor (gcd) of the { $given } numbers is { $gcd }{ $gcd ->
        [1] .
       *[other] :
    }
difference-why-left-out = … { $lines } more …
difference-why-confined =
    { $gcd ->
        [1] A difference is less than the larger of its two numbers, so nothing above { $largest } is ever written.
       *[other] The difference of two multiples of { $gcd } is a multiple of { $gcd } too, and is less than the larger of them. So only multiples of { $gcd } below { $largest } can be written.
    }
difference-why-filled =
    The game goes on as long as taking the smallest number from another gives something new. When it no longer does, the board holds the smallest number, its double, its triple and so on, with no gaps; so the smallest is the gcd. The final board is always

    {"    "}{ $multiples }
difference-why-length =
    That is { $size } numbers. The game starts with { $given } and each move adds one, so the number of moves is

    {"    "}{ $size } − { $given } = { $length }
difference-why-no-move = So the first player has no move at all.
difference-why-odd = { $length } is odd, so the first player makes the last move.
difference-why-even = { $length } is even, so the second player makes the last move.
difference-why-verdict =
    { $misere ->
        [yes] In misère play whoever cannot move wins: the { $winner } wins.
       *[no] Whoever cannot move loses: the { $winner } wins.
    }
difference-why-any-game = No choice matters: the players decide only the order in which the numbers appear. Here is one game:

## The picture

difference-picture-title = The difference game from { $numbers }
difference-picture-title-many = The difference game from { $count } numbers
# In the key to the colours.
difference-picture-given = at the start
difference-picture-rule = Take turns to write a new difference of two numbers on the board.
difference-picture-ending =
    { $misere ->
        [yes] Whoever cannot move wins.
       *[no] Whoever cannot move loses.
    }
difference-picture-after = The board after { MOVES($moves) }.
difference-picture-filled =
    { $gcd ->
        [1] The gcd is 1, so every number up to { $largest } appears.
       *[other] Every multiple of the gcd, { $gcd }, appears up to { $largest }.
    }
difference-picture-result =
    { $misere ->
        [yes] Every game lasts { MOVES($moves) }: the { $winner } wins in misère play.
       *[no] Every game lasts { MOVES($moves) }: the { $winner } wins.
    }

## The page

# Short labels under the game's name.
difference-fact-start = from { $numbers }
difference-fact-last-move =
    { $misere ->
        [yes] last move loses
       *[no] last move wins
    }
difference-how-to-play =
    Take turns. Choose two numbers on the board and write their difference, if it is not there already. Whoever cannot move { $misere ->
        [yes] wins
       *[no] loses
    }.
difference-multiples-title = Always the multiples of { $gcd }
difference-multiples-intro = The greatest common divisor of the starting numbers is { $gcd }, so it divides every difference. Play stops only when all its multiples up to { $largest } are written.
difference-parity-title = Odd or even decides it
difference-parity-intro = Count the multiples and take away the numbers you began with. That is the number of moves, however anyone plays.
# It stands under the moves, which are drawn in pairs.
difference-stuck =
    { $length ->
        [0] The first player has no move at all.
       *[other]
            { $odd ->
                [yes] The moves do not pair off, so it is the second player who runs out.
               *[no] The moves pair off, so it is the first player who runs out.
            }
    } { $misere ->
        [yes] This is misère play: whoever cannot move wins.
       *[no] Whoever cannot move loses.
    }
difference-verdict = The { $winner } wins.
difference-result-no-move =
    There is no move at all. Whoever cannot move { $misere ->
        [yes] wins
       *[no] loses
    }, so the { $winner } wins.
# $digits is $length as it is to be shown.
difference-result =
    Every game lasts { $digits } { $length ->
        [one] move
       *[other] moves
    }. { $misere ->
        [yes] The last move loses, so the { $winner } wins.
       *[no] The { $winner } wins.
    }
# $result is the message above.
difference-wrong-side = { $result } The other side loses against any play, good or bad.
difference-any-order = Other games write the numbers in another order, but end with the same board and the same winner.
difference-pattern =
    No choice matters. The board always ends as the multiples of the greatest common divisor, up to the largest number. So a game lasts (largest ÷ divisor − how many you began with) moves. { $misere ->
        [yes] The last move loses, so the first player wins when that is even.
       *[no] The last move wins, so the first player wins when that is odd.
    }
