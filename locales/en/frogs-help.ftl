### What `oyun frogs --help` says. The rules take a line for each paragraph.

frogs-help-a = How many stones are on the left
frogs-help-b = How many are on the right (default A)
frogs-help-gaps = How many gaps lie between the sides (default 1)
frogs-help-board = Any board, such as 'A_BAB'; / parts rows, # is no cell
frogs-help-goal = The board to reach; letters and digits are then colours
frogs-help-lead = The colour that moves first (default a)
frogs-help-forward-only = A moves only rightward, and B only leftward
frogs-help-jump = Whether a stone may jump its own colour too (default other)
frogs-help-reach = How many cells away a jump may land (default 2)
frogs-help-runs = The moves as runs of one colour, as in 1,2,2,2,1
frogs-help-side = How many stones are on each side
frogs-help-pond = Speak of frogs, toads and pads
frogs-help-part = The part of the lesson
frogs-help-moves-made = How many moves have been made
frogs-help-teaser = Two rows of frogs change places. In how few moves?
frogs-help-rules = A stones on the left and B stones on the right, with a gap between them as in AA_BB, must swap sides. A stone slides one cell into a gap, or jumps into a gap over one stone of the other colour. Cells count from 1. A move is written as the cell it leaves, or as FROM:TO where there are several gaps.
frogs-question-count = The fewest moves
frogs-question-moves = The moves of a shortest solution
frogs-question-at = The board after a given number of those moves
frogs-question-solve = The fewest moves from any board
