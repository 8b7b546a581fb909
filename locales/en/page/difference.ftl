### The difference game on the page.

difference-name = The difference game
# The name in the bar at the top, where there is little room.
difference-short = Difference
difference-teaser = Take turns to write a new difference on the board. Would you rather go first or second?
difference-limits = Give two or more different whole numbers from 1 to 9999. For larger ones, see “Numbers of any size” under Why.
difference-a = One number
difference-b = Another
difference-more = More, if you like
difference-board = The numbers on the board
difference-tap = Tap two numbers.
difference-full = No new difference is left.
difference-given = At the start
difference-written = Written in play
difference-log = Moves
difference-smallest = Smallest at the end
difference-winner = Winner
difference-charts = Compare finished boards
difference-charts-intro = Each game you finish appears on a hundred chart. Which numbers get written, and which never do?
difference-none = No finished boards yet. Play a game to its end, or have one played out below.
difference-another = Starting numbers
difference-finish = Play it out
# $title is the starting numbers of a finished board.
difference-remove = Remove { $title }
difference-formula = Call the starting numbers a and b. Can you tell how the game will go before it begins?
difference-target-length = The number of moves
difference-task-board = Play with a partner. Mark each number as it is written.
difference-task-table = Play from other starts.
difference-wonder = What do you notice? Does it matter how well you play?
difference-moves = Number of moves
# The first hint, before a side is chosen.
difference-side-hint = Which numbers will be on the board at the end, and how many moves does that make? Who then makes the last one?
