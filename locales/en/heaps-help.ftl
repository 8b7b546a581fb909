### What `oyun heaps --help` says. The rules take a line for each paragraph.

heaps-help-a = A heap, or the first number of the position
heaps-help-b = The second
heaps-help-c = The third
heaps-help-d = The fourth
heaps-help-take = A move takes one of these amounts from one heap: 1,3,4 or 2..5
heaps-help-octal = An octal game, such as 0.77
heaps-help-rule = The numbers after a move, as in 'n-k^2' or 'a-k,b | a,b-k'; or nim, wythoff, fibonacci, squares, grundy, kayles, dawson
heaps-help-part = The part of the lesson
heaps-help-all = List every position that a winning move leaves
heaps-help-side = A range to show; a number stands for the range from 0
heaps-help-teaser = Nim, or any take-away game from a rule of your own. Who wins?
heaps-help-rules =
    Two players take turns to change some whole numbers, and whoever cannot move loses. With no rule it is Nim: a move takes any amount from one heap.
    A rule gives the numbers after a move. They are a (or n), b, c and d before it, and k, l and m are the player's choices, from 1. "|" or "or" parts alternatives, "&" splits the game, and "for k in 1..3" and "where k<n" restrict a move. More numbers than the rule has make a sum of games, in which a move changes one part.
heaps-question-winner = Who wins, and what to play
heaps-question-move = The position after a winning move
heaps-question-grundy = The Sprague-Grundy value
heaps-question-line = Every position of a game in which the winner makes no mistake
heaps-question-period = The proved period of one heap's Grundy values
heaps-question-draw = An SVG picture of who wins where: a strip for one number, a grid for two
