### The Josephus problem on the page.

josephus-name = The Josephus problem
# The name in the bar at the top, where there is little room.
josephus-short = Josephus
josephus-teaser = Every second person leaves the circle. Where will you stand to be the last one in?
josephus-limits = This page holds up to 100 people, and a step of up to 30 characters. For more, see “Numbers of any size” under Why.
josephus-people = People
josephus-step = Step
josephus-start = Seat that says 1
josephus-first = Or: seat that leaves first
josephus-how-many = How many are left
josephus-names = Or paste a class list, one name a line
josephus-reverse = Count the other way round
josephus-bounce = Change direction each time someone leaves
josephus-row = Stand in a row: the count turns at each end
josephus-afresh = Start each pass along the row from 1 again
josephus-board = The circle
josephus-board-row = The row
josephus-seat = Seat { $seat }
josephus-named = { $name } (seat { $seat })
josephus-you = you
josephus-friend = your friend
josephus-out = out
josephus-seating = Seat for
josephus-me = me
josephus-my-friend = a friend
josephus-pick = Who will be left? Pick your seat.
# Here and below, $who is josephus-seat or josephus-named, or a list of them.
josephus-chosen = Your pick: { $who }. Now count!
josephus-seated = The count has begun. Restart to change seats.
josephus-says = { $who } says { $number }.
josephus-leaves = { $who } leaves
josephus-left = { $count } still in.
josephus-last = Last one left: { $who }.
josephus-last-few = Left at the end: { $who }.
josephus-log = Order of leaving
josephus-count = Count one
josephus-turn = Next out
josephus-lap = One lap
josephus-pass = One pass
josephus-run = Run
josephus-pause = Pause
josephus-survivor = Survivor
josephus-table-tap = Tap a number to play with that many.
# Names a cell for a screen reader. $heading is the heading of its table, and $n the number of people.
josephus-cell = { $heading } when there are { $n }
josephus-try = Play with { $n }
josephus-split = Start a new row at each power of two
josephus-more = Go on to { $n } people
josephus-graph = The shape of it
josephus-graph-intro = Each number you write becomes a point.
josephus-graph-alt = A graph of the table for up to { $most } people
josephus-graph-whole = Show the true graph
josephus-graph-yours = Your table
josephus-graph-true = The true seats
josephus-formula = Call the number of people n. Can you get the seat without counting?
josephus-target = The survivor’s seat is…
josephus-target-very = The very last, counting on, is…
josephus-target-second = The last but one, counting on, is…
josephus-target-third = The last but two, counting on, is…
josephus-target-leaver = The last seat to leave is…
josephus-lap-old = Old seat
josephus-lap-new = New seat
josephus-binary-replay = Watch it move
josephus-binary-switch = See it under those rules
# Heads the list of names on a handout whose picture has no room for them.
josephus-roster = Who has which seat
