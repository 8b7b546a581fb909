### The Why view of every game.

why-reason = The reason, in your numbers
why-proof = The proof
why-proof-intro = Why it is true for all numbers, and not just the ones we tried.
why-read = Read the proof
any-size-title = Numbers of any size
any-size-intro = With a reason, there is no need to play it out. Type numbers or formulas; the answer is exact.
any-size-ask = Answer
any-size-result = The answer
any-size-copy = Copy the answer
any-size-reason = The reason

## The card about a game that is under way.

in-play-title = Your game
in-play-intro =
    This is about your game after { $count } { $count ->
        [one] move
       *[other] moves
    }. The other cards are about its start.
# $who is “You”, “Computer”, “First player” or “Second player”. $before and $after are the numbers on the board.
in-play-mistake = { $who }: move { $turn }, from { $before } to { $after }, threw away a win.
in-play-no-mistake = No move has thrown away a win.
in-play-first = It is the first player’s turn.
in-play-second = It is the second player’s turn. What follows takes this board as a new start, so it calls that player the first.
