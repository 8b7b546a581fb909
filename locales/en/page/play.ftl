### The Play view of every game.

leap-undo = Undo brings back the game as it was.
surprise = New numbers
again = Play again
find-pattern = Look for a pattern
undo = Undo
redo = Redo
restart = Restart
hint = Hint
# Hints come in grades, each saying more than the last: “Hint 2 of 3”.
hint-grade = Hint { $grade } of { $of }
mistake = Undo to my mistake
mistake-none = No mistake so far.
mistake-found = Move { $turn } was the first mistake. You are back just before it: try something else.
mistake-seat = The mistake was in choosing where to stand. Try another seat.
mistake-side = No move was wrong: the mistake was the choice of side. Choose again.
warn = Warn of dead ends
dead-end = Dead end: there is no way to finish from here.
# Labels the choice of how well the computer plays.
level = The computer
level-perfect = Never slips
level-good = Slips now and then
level-easy = Slips often
# One item in the list of rules under the game's title.
level-good-fact = a good computer
# One item in the list of rules under the game's title.
level-easy-fact = an easy computer
misere-option = Misère: the last move loses
side-question = First or second?
side-first = I go first
side-second = I go second
side-both = Two players
side-needed = Choose who begins, and then move.
player-first = First player
player-second = Second player
player-you = You
player-computer = Computer
# Which player wins, in a cell of a table.
ordinal-first = first
# Which player wins, in a cell of a table.
ordinal-second = second
turn-first = First player’s turn.
turn-second = Second player’s turn.
turn-you = Your turn.
turn-computer = The computer is thinking…
wins-first = The first player wins.
wins-second = The second player wins.
wins-you = You win!
wins-computer = The computer wins.

## Whose mistake it was, and help with the choice of side.

mistake-found-first = The first mistake was the first player’s, at move { $turn }. You are back just before it: try something else.
mistake-found-second = The first mistake was the second player’s, at move { $turn }. You are back just before it: try something else.
side-lost = No move of yours was wrong: this game was lost by the choice of side. Play again on the other side.
side-hint-first = Go first.
side-hint-second = Go second.
# The hint for the first move follows it.
side-hint-suppose = Here is what happens if you go first.
