### What is said in every game while it is played or checked. $step is a move in a phrase, such as "40 − 16 = 24",
### and $player is player-first or player-second.

play-over = The game is over.
play-no-winning-move = No move wins from here against best play.
# It opens an explanation that speaks of the first player.
play-mover-is-first = Here the first player is whoever moves next.
play-not-allowed = That is not allowed. { $reason }
# An error, so it has no capital.
play-illegal-move = move { $turn } is illegal. { $reason }
play-advice = Play this: { $step }.
play-player-wins = No move is left. The { $player } wins.
play-computer-wins = No move is left. The computer wins.
play-you-win = No move is left. You win!
play-solved = Solved in { MOVES($moves) }.
play-solved-best = Solved in { MOVES($moves) }: it cannot be done in fewer.
play-solved-slowly = Solved in { $moves } moves. The best is { $best }.
play-stuck = No move is left: this is a dead end.

## What `check` found

check-whole-game = A whole game of { MOVES($moves) }, with no illegal move and no mistake.
check-so-far = No illegal move and no mistake in { MOVES($moves) }. The game is not over yet.
check-unfinished = No illegal move and no mistake in { MOVES($moves) }, but the game is not finished.
check-illegal = Move { $turn } is illegal. { $reason }
check-throws-away = Move { $turn } ({ $step }) is the first mistake: it throws away the win.
check-dead-end = Move { $turn } ({ $step }) is the first mistake: it leads to a dead end.
check-detour = Move { $turn } ({ $step }) is the first mistake: it does not shorten the way.
check-right-move = The right move was: { $step }.
check-already-solved = The puzzle was already solved.

## The terminal

# Use the words of the commands below.
play-commands = At any time you may type hint, why, undo, redo, mistake (undo to your first mistake), solve, help or quit.
# It comes before a hint while no side has been chosen.
play-hint-for-first = Suppose that you make the next move.
play-choose-side = Will you play first or second? (Or type person, for two players.)
play-you-played = You play { $step }.
play-computer-played = The computer plays { $step }.
play-player-played = The { $player } plays { $step }.
play-undone = Took back { MOVES($moves) }.
play-nothing-to-undo = There is nothing to undo.
play-nothing-to-redo = There is nothing to redo.
play-no-mistake = You have made no mistake.
play-back-before = The first mistake was move { $turn }. This is the position before it.
play-may-go-back = Type mistake to go back to where it went wrong, or quit.
play-resume = To come back to this game:

## What a player may type, with | between the words that mean the same. Every language's words are understood, with or
## without their accents.

command-undo = undo|back
command-redo = redo
command-mistake = mistake|undo mistake
command-hint = hint
command-why = why
command-solve = solve|run
command-help = help|?
command-quit = quit|exit|q
command-first = first
command-second = second
command-person = person|two
