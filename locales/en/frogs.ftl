### The frogs puzzle. In a terminal it has stones A and B, in cells. On the web page it has frogs and
### toads, on pads: there, $pond is yes.

## Counts, which stand inside the sentences below

frogs-moves =
    { $count } { $count ->
        [one] move
       *[other] moves
    }
frogs-cells =
    { $count } { $count ->
        [one] cell
       *[other] cells
    }
frogs-pads =
    { $count } { $count ->
        [one] pad
       *[other] pads
    }
frogs-free-pads =
    { $count ->
        [1] one free pad
       *[other] { $count } free pads
    }

## Answers

# $start is frogs-sides or frogs-boards. $rules is frogs-rules-in-short or frogs-leads.
frogs-setting = { $start }; { $rules }.
frogs-sides =
    { $a } { $a ->
        [one] stone
       *[other] stones
    } on the left, { $b } on the right, { $gaps } { $gaps ->
        [one] gap
       *[other] gaps
    }
frogs-boards =
    From { $start } to { $goal }{ $shortened ->
        [yes] { " " }(shortened)
       *[no] { "" }
    }
# $reach is how many cells away a stone may land.
frogs-rules-in-short =
    stones move { $forward-only ->
        [yes] forward only
       *[no] either way
    } and { $reach ->
        [1] never jump
        [2] jump { $jump-any ->
                [yes] either
               *[no] the other
            } colour
       *[other] jump { $jump-any ->
                [yes] either
               *[no] the other
            } colour, up to { $reach } cells
    }
frogs-leads = { $colour } leads
# How moves are written. It stands as $notation below.
frogs-notation =
    { $one-gap ->
        [yes] each as the cell it leaves
       *[no] each as FROM:TO
    }
frogs-count =
    The sides swap in { $moves } { $moves ->
        [one] move
       *[other] moves
    } and no fewer: { $slides } { $slides ->
        [one] slide
       *[other] slides
    } and { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    }.
frogs-count-runs =
    The colours take turns, in runs of { $runs }{ $shortened ->
        [yes] { " " }(shortened from { $count } runs)
       *[no] { "" }
    }.
frogs-count-solutions =
    { $count ->
        [one] There is { $count } shortest solution.
       *[other] There are { $count } shortest solutions.
    }
frogs-nothing-moves = { $start }: nothing has to move.
frogs-all-moves = A shortest solution, of { $moves }, { $notation }:
frogs-some-moves = Moves { $from } to { $to } of a shortest solution, { $notation }:
frogs-board-after =
    After { $turn } of the { $moves } { $moves ->
        [one] move
       *[other] moves
    }:
    { "    " }{ $board }
frogs-in-blocks = { $board } (in blocks: A^5 is AAAAA)
# $renamed says whether the board was typed with T and F.
frogs-already-sorted =
    It is solved already: { $renamed ->
        [yes] T is read as A and F as B, and the
       *[no] the
    } goal has every B on the left and every A on the right.
    For the sides to change places, write them the other way round:
        oyun frogs solve '{ $board }'
frogs-blocked = It cannot be done: no stone can pass another.
frogs-unsolvable = It cannot be done.
frogs-distance =
    { $moves ->
        [0] It is solved already.
        [one] It takes { $moves } move and no fewer.
       *[other] It takes { $moves } moves and no fewer.
    }
frogs-solution = The moves, { $notation }: { $moves }
frogs-solution-shortened = … shortened; --field moves --format plain gives all the moves.

## Playing

frogs-to-play = A stone slides one cell, or jumps, into a gap. Type the moves, { $notation }.
frogs-prompt = Which cell's stone moves?
frogs-hop =
    { $colour } { $slide ->
        [yes] slides
       *[no] jumps
    } from cell { $from } to cell { $to }
frogs-run-too-long = { $colour } has no forward move here, so the run cannot go on.

## Illegal moves

frogs-no-such-cell =
    There is no such { $pond ->
        [yes] pad
       *[no] cell
    }; they run from 1 to { $cells }.
frogs-missing-cell =
    { $pond ->
        [yes] This pond has no pad { $cell }.
       *[no] Cell { $cell } is not part of the board.
    }
frogs-no-stone =
    { $pond ->
        [yes] Pad { $cell } is free. Choose a frog or a toad.
       *[no] There is no stone in cell { $cell }.
    }
frogs-occupied =
    { $pond ->
        [yes] Pad { $cell } is taken; a move must end on a free pad.
       *[no] Cell { $cell } is taken; a stone must land in a gap.
    }
frogs-not-in-line =
    { $pond ->
        [yes] No free pad is in the same row or column as pad { $from }.
       *[no] Cell { $from } is not in the same row or column as the gap in cell { $to }.
    }
frogs-too-far =
    { $pond ->
        [yes] Pad { $from } is too far from the free pad { $to }: a move goes to the next pad, or over one animal.
       *[no] Cell { $from } is too far from the gap in cell { $to }; a stone moves at most { $reach }.
    }
frogs-nothing-to-jump =
    { $pond ->
        [yes] There is nobody to jump at place { $over }.
       *[no] A jump passes only stones, and there is none in cell { $over }.
    }
frogs-backward =
    { $pond ->
        [yes] That would take the { $frog ->
                [yes] frog
               *[no] toad
            } back, and nobody may go back.
       *[no] That would take { $stone } backward, and stones may only move forward.
    }
frogs-own-colour =
    { $pond ->
        [yes] Nobody may jump their own kind, and one of the same kind sits on pad { $over }.
       *[no] A stone may not jump its own colour, which stands in cell { $over }.
    }
frogs-which-gap =
    { $pond ->
        [yes] From pad { $from } there is more than one free pad to go to. Choose one.
       *[no] The stone in cell { $from } can reach more than one gap. Say which, as in { $from }:{ $to }.
    }

## Hints

# What is moved, and where. It stands as $hop below.
frogs-moving =
    { $pond ->
        [yes] the { $frog ->
                [yes] frog
               *[no] toad
            } on pad { $from } to pad { $to }
       *[no] the { $colour } in cell { $from } to cell { $to }
    }
# The one that is shut in. It stands as $shut below, the subject of "get past".
frogs-shut-in =
    { $pond ->
        [yes] the { $frog ->
                [yes] frog
               *[no] toad
            } on pad { $cell }
       *[no] the { $colour } in cell { $cell }
    }
# The two in its way. They stand as $pair below, the object of "get past".
frogs-in-the-way =
    { $pond ->
        [yes] the { $frog ->
                [yes] frogs
               *[no] toads
            } on pads { $one } and { $other }
       *[no] the { $colour }'s in cells { $one } and { $other }
    }
frogs-hint-alternate =
    { $pond ->
        [yes] It can be done from here. Look a move ahead: two of a kind side by side can block the others, so try to keep frogs and toads alternating.
       *[no] It can be done from here. Look a move ahead: two of one colour side by side can block the others, so try to keep the colours alternating.
    }
frogs-hint-look-for-jumps =
    It can be done from here. A jump covers more { $pond ->
        [yes] pads
       *[no] cells
    } than a slide, so look for a move that leaves you a jump.
frogs-hint-work-backward = It can be done from here. Look at the goal: which stone has to reach its place before the others get in its way?
frogs-hint-dead-end = It cannot be done from here. Go back to before the mistake.
frogs-hint-solved = You have finished: there is nothing left to move.
frogs-hint-past-the-limit =
    { $pond ->
        [yes] Under these rules there are too many ways to play this pond to find the best move. You can play on without hints, or try fewer frogs and toads.
       *[no] There are too many ways to play from here to find the best move.
    }
frogs-hint-play = Move { $hop }.
frogs-hint-only-move = It is the only move you have.
frogs-hint-passes =
    { $pond ->
        [yes] Every frog has to get past every toad, and this jump takes care of one such pair.
       *[no] Every stone has to get past every stone of the other colour, and this jump takes care of one such pair.
    }
frogs-hint-makes-room = That is a step back, but if you only went forward from here you would get stuck.
frogs-hint-jumps = This jump goes as far as two slides in one move, and keeps you on a shortest way.
frogs-hint-prepares-a-jump =
    That opens a forward jump to the { $pond ->
        [yes] pad
       *[no] cell
    } it leaves, and keeps you on a shortest way.
frogs-hint-advances = Every forward move takes you one step nearer the finish, and this one shuts nobody in.
frogs-hint-shortens = That keeps you on a shortest way to the finish.
frogs-hint-trap-for-ever = If you move { $hop } instead, { $shut } cannot get past { $pair }.
frogs-hint-trap =
    If you move { $hop } instead, { $shut } cannot get past { $pair } until { $pond ->
        [yes] someone
       *[no] some stone
    } goes back.
frogs-hint-as-good = Moving { $hop } is just as good.
frogs-hint-others-are-fatal = Any other move leads to a dead end.
frogs-hint-others-are-longer = After any other move you cannot finish as soon.
frogs-hint-walled = A jump passes only one, and { $pair } can no longer move apart, so { $shut } can never get past them.
frogs-hint-doomed = However you go on, you will run out of useful moves before the finish.

## Reasons. A value that ends a sum, such as $moves, comes with its noun: "15 moves".

frogs-why-start =
    With { $a } { $a ->
        [one] A
       *[other] A's
    } on the left, { $b } { $b ->
        [one] B
       *[other] B's
    } on the right and { $gaps } { $gaps ->
        [one] gap
       *[other] gaps
    } between, the sides must change places.
frogs-why-one-sided = With one colour no jump is possible, so each stone slides { $way }, the front one first. That takes { $stones }·{ $gaps } = { $moves }.
frogs-why-travel = Stones of one colour never pass each other, so every A ends { $a-way } to the right and every B ends { $b-way } to the left. In all they advance { $a }·{ $a-each } + { $b }·{ $b-each } = { $total }.
frogs-why-jumps =
    Every A must get past every B. Only a jump does that, for one pair at a time, so it takes { $a }·{ $b } = { $jumps } forward { $jumps ->
        [one] jump
       *[other] jumps
    }.
frogs-why-bound =
    A jump covers 2 cells, which leaves { $travel } − 2·{ $jumps } = { $slides } cells for slides. A backward move only adds to this: it costs itself and one more forward move. So no solution is shorter than { $jumps } + { $slides } = { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-why-closing = First slide every A forward { $spare }, front stone first, which leaves one gap between the sides. Then let the sides cross through that gap. Last, slide every B forward { $spare } more. That is { $approach } + { $crossing } + { $departure } = { $moves }.
frogs-why-runs =
    The sides can cross with no backward move. The colours take turns, in { $count } runs{ $shortened ->
        [yes] { " " }(the middle ones are left out)
       *[no] { "" }
    }:
frogs-runs-run = run
frogs-runs-colour = colour
frogs-runs-moves = moves
frogs-runs-board = board after it
frogs-why-fewest =
    That meets the bound, so the shortest solution has { $total } { $total ->
        [one] move
       *[other] moves
    }.
# $most is how many stones one jump may pass.
frogs-rules =
    A stone moves { $forward-only ->
        [yes] forward only
       *[no] forward or back
    }: it slides one cell { $most ->
        [0] and never jumps
        [1] or jumps one stone of { $jump-any ->
                [yes] any
               *[no] another
            } colour
       *[other] or jumps { $unlimited ->
                [yes] any number of
               *[no] up to { $most }
            } stones of { $jump-any ->
                [yes] any
               *[no] another
            } colour
    }.
frogs-why-board = The board:
frogs-why-goal = The goal:
frogs-why-renamed = Below, the colour that must end on the right ({ $a }) is called A, and the one that must end on the left ({ $b }) is called B.
frogs-why-trains =
    Jumps over a stone's own colour save nothing. Call jumps over the other colour a train if no other move comes between them. In a shortest solution the gap goes one way all through a train, so no stone takes part in it twice. The first B in the row must meet every A, and the last of those must then meet every other B, so there are at least { $a } + { $b } − 1 = { $trains } { $trains ->
        [one] train
       *[other] trains
    }. Some other move comes before the first train and after each. So no solution is shorter than { $a }·{ $b } + { $trains } + 1 = { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-why-slides = With no jumps, no stone can pass another. So the first stone of the board must become the first of the goal, the second the second, and so on. Each can slide straight there, and their ways add up to { $moves }.
frogs-why-slides-fail =
    There is no solution. With no jumps, no stone can pass another, and the goal needs one to do { $forward-only ->
        [yes] that, to cross a missing cell or to go backward
       *[no] that or to cross a missing cell
    }.
frogs-why-long-jumps =
    The goal's order is B, gap, A. At the start, { $a }·{ $b } + { $gaps }·({ $a } + { $b }) = { $total } pairs of cells are out of that order. However many stones it passes, a forward move lowers this count by exactly 1, and a backward move raises it by 1. So no solution is shorter than { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-why-no-passing = There is no solution: with no jumps, no stone can pass another.
frogs-why-goal-behind = There is no solution. Add up the cell numbers of the A's, and take away those of the B's. Every forward move raises the result, and it is no higher in the goal than on the board.
frogs-why-solved = The board is already the goal, so it takes no moves.
# The three lines that are indented further keep their layout.
frogs-why-disorder =
    The goal's order is B, gap, A. Count the pairs of cells, neighbours or not, that are out of that order:

        A before B      { $a-before-b }
        A before a gap  { $a-before-gap }
        a gap before B  { $gap-before-b }

    That is { $total } in all, and the goal has none. A forward move lowers the count by exactly 1 and a backward move raises it by 1, so a solution has { $total } plus twice its number of backward moves.
frogs-why-forward-suffices =
    Forward moves alone can solve this board, so the shortest solution has { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-why-backward-needed =
    Going only forward, this board gets stuck. { $by-cut ->
        [yes] A minimum cut, which picks the best direction for each jump,
       *[no] An exhaustive search
    } finds that it needs { $backward } backward { $backward ->
        [one] move
       *[other] moves
    }, so the shortest solution has { $bound } + 2·{ $backward } = { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-why-searched = The formulas here do not cover this puzzle, so the answer comes from search: try every move, then every move after that, and so on. The goal is first reached after { $moves }.
frogs-why-search-fails = The formulas here do not cover this puzzle, so the answer comes from search. It tried every way, and none leads from the board to the goal: there is no solution.
frogs-why-solution = One shortest solution, by cell: { $cells }.
# It stands as $wall below.
frogs-wall = the { $stone } in cell { $cell } can never pass the { $blocker }'s in cells { $one } and { $other }
frogs-why-blocked = There is no solution: { $wall }.
frogs-why-doomed = There is no solution: one pass over the board shows that every way of going on ends with a stone shut behind a wall.
frogs-why-walls = Three neighbours form a wall if they are ABB with no gap to their left, or AAB with no gap to their right. Going forward, the two like stones cannot move until a gap gets past them, and none can, since a jump passes only one stone.
frogs-why-delay =
    { $forced ->
        [yes] There is only one way to put off building a wall, and it
       *[no] One of the ways to put off building a wall
    } lasts { $moves }{ $listed ->
        [yes] , by cell: { $cells }
       *[no] { "" }
    }.
frogs-why-leads-to = It leads to:
frogs-why-no-move-avoids = Now no move avoids a wall.
frogs-why-builds-a-wall = Moving the stone in cell { $from } builds one: { $wall }.

## Pictures

frogs-picture-title = The frogs puzzle
frogs-picture-solved = Solved in { $moves }, the fewest possible.
frogs-picture-brackets = A bracket counts the moves of one colour in a row.
frogs-picture-start = The start.
frogs-picture-after = After move { $turn } of { $moves }.
frogs-picture-marks = The ringed stone has just left the dot.
frogs-picture-handout = Draw the board after each move. The goal is { $goal }.
frogs-picture-forward =
    { $row ->
        [yes] Forward is right for A, and left for B.
       *[no] Forward is right or down for A, and left or up for B.
    }
frogs-picture-unsolvable = This board has no solution.

## The lesson on the web page: its rules

frogs-pond-sides =
    { $a } { $a ->
        [one] frog
       *[other] frogs
    }, { $b } { $b ->
        [one] toad
       *[other] toads
    }
frogs-pond-way =
    { $forward-only ->
        [yes] forward only
       *[no] may go back
    }
frogs-pond-jumps-anyone = may jump anyone
# $row is no for a pond with several rows.
frogs-pond-how =
    Swap the frogs and the toads. Each may slide to a free pad next to it, or jump over { $jump-any ->
        [yes] any one animal
       *[no] one of the other kind
    } to a free pad just { $row ->
        [yes] beyond
       *[no] beyond, along a row or a column
    }. { $forward-only ->
        [yes] { $row ->
                [yes] Nobody may go back: frogs go only right, toads only left.
               *[no] Nobody may go back: frogs go only right or down, toads only left or up.
            }
       *[no] Going back is allowed.
    }

## Its answer and reason. $pads is frogs-free-pads.

frogs-pond-answer =
    With { $a } { $a ->
        [one] frog
       *[other] frogs
    }, { $b } { $b ->
        [one] toad
       *[other] toads
    } and { $pads }, the sides swap in { $total } { $total ->
        [one] move
       *[other] moves
    } and no fewer.
frogs-pond-split =
    That is { $slides } { $slides ->
        [one] slide
       *[other] slides
    } and { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    }.
frogs-pond-empty = There is nobody in the pond, so nobody has to move.
frogs-pond-one-kind = With only one kind there is nobody to jump, so each slides { $way }, the front one first. That takes { $animals }·{ $gaps } = { $moves }.
frogs-pond-travel = Nobody passes their own kind, so every frog ends { $a-way } to the right and every toad { $b-way } to the left. In all they advance { $a }·{ $a-each } + { $b }·{ $b-each } = { $total }.
frogs-pond-jumps =
    Every frog must get past every toad. Only a jump does that, for one pair at a time, so it takes { $a }·{ $b } = { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    } over the other kind.
frogs-pond-bound =
    A jump covers 2 pads, which leaves { $travel } − 2·{ $jumps } = { $slides } pads for slides. { $forward-only ->
        [yes] Nobody goes back, so every finished game has exactly { $jumps } + { $slides } = { $total } { $total ->
                [one] move
               *[other] moves
            }.
       *[no] A move back costs itself and one more move forward. So no game is shorter than { $jumps } + { $slides } = { $total } { $total ->
                [one] move
               *[other] moves
            }.
    }
frogs-pond-trains =
    Jumping your own kind saves nothing here. Call jumps over the other kind a train if no other move comes between them. In a shortest game the free pad goes one way all through a train, so nobody takes part in it twice. The first toad in the row must meet every frog, and the last of those must then meet every other toad, so there must be at least { $a } + { $b } − 1 = { $trains } { $trains ->
        [one] train
       *[other] trains
    }. Some other move comes before the first train and after each. So no game is shorter than { $a }·{ $b } + { $trains } + 1 = { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-pond-close-up = First slide every frog forward { $spare }, the front one first, which leaves one free pad between the sides. Let the sides cross through it. Last, slide every toad forward { $spare } more. That is { $approach } + { $crossing } + { $departure } = { $moves }.
frogs-pond-runs = The sides can cross with nobody going back. Frogs and toads take turns, in runs of { $runs } moves. So the fewest is { $moves }.
frogs-pond-searched = The formula for a row with the usual jumps does not cover this pond, so the answer comes from a search that rules out every shorter game. The fewest is { $moves }.
frogs-pond-no-saving = Without jumps over their own kind it takes { $usual } too, so here those jumps save nothing.
frogs-pond-saving = Without jumps over their own kind it takes { $usual }. Such a jump covers 2 pads where a slide covers 1, and here that saves { $saved }.
# "It" is the general proof, which follows.
frogs-pond-proof-for-one-pad = It is for one free pad. The reason above carries it over to your pond, which has more.
frogs-pond-proof-for-usual-jumps = It is for one free pad and jumps over the other kind only, which are not your rules. For yours, see the reason above.

## Its pictures. Those "in words" are for a screen reader.

frogs-pond-stack =
    A shortest solution, one pond under another. Each bracket is a run of moves by one side.{ $one-pad ->
        [yes] { " " }The line follows the free pad.
       *[no] { "" }
    }
frogs-pond-stack-in-words = The ponds of a shortest solution. Its runs have lengths { $runs }.
frogs-pond-paths =
    Follow each animal down the page. { $jump-any ->
        [yes] Two paths cross only where one jumps the other.
       *[no] Every frog must pass every toad, and only a jump can do that.
    }
frogs-pond-paths-in-words =
    The animals’ paths, which cross { $jumps } { $jumps ->
        [one] time
       *[other] times
    }.
frogs-pond-film = It takes { $moves }.

## Its table and handout

frogs-pond-impossible = No finished game of this pond has that many moves under these rules. Count again.
# The letters for a frog and a toad, parted by a space. The next two messages name them.
frogs-pond-letters = F T
frogs-pond-mat = Play with counters: put frogs on F and toads on T.
frogs-pond-record =
    { $row ->
        [yes] Draw the pond after each move, with F for a frog and T for a toad.
       *[no] Write each move down as the pad it leaves and the pad it reaches.
    }
# $exact says whether every finished game has the same length.
frogs-pond-marking =
    This is one solution of several. Any game that keeps to the rules and swaps the sides is { $exact ->
        [yes] right, and it will have exactly
       *[no] right; none has fewer than
    } { $total } { $total ->
        [one] move
       *[other] moves
    }.
frogs-pond-marks = In each row, the ringed animal has just left the dot.
frogs-pond-fill-the-table = Find the fewest moves for these ponds, with { $pads } and the same rules.
frogs-pond-notice = What do you notice? How many moves would { $side } a side take?
# $others is a formula, such as a + b.
frogs-pond-pattern = With a frogs and b toads, a shortest game has ab jumps over the other kind and { $others } other moves. With n a side that is n(n + { $twice-gaps }), so { $moves } for { $side } a side.
frogs-pond-compare-jumps = Play { $side } a side again, with nobody jumping their own kind. How many more moves does it take, and why?
frogs-pond-compared = { $more } more: { $side } a side then takes { $usual } in place of { $fewest }. A jump over one’s own kind covers 2 pads in one move, where slides take two. The counts in the table come from search, not from a formula.
frogs-pond-can-it-be-beaten = How many moves did you take? Can you do it in fewer?

## Errors. Each follows the name of what is wrong, and so begins with a small letter.

# $any-colour says whether there is a goal, so that every letter and digit is a stone.
frogs-unknown-symbol =
    { $symbol } cannot stand on a board. { $any-colour ->
        [yes] Write stones as letters or digits and a gap as _, as in 12_34.
       *[no] Write stones as A and B and a gap as _, as in AA_BB; other colours need a goal.
    }
frogs-bad-block = a block is a stone, a gap or a pattern in brackets, then ^ and how often it repeats, as in A^3 _ (AB)^2.
frogs-no-gap = there is no gap to move into. Write one as _, as in AA_BB.
frogs-ragged-row =
    row { $row } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but the first has { $width }. Fill short rows with #.
frogs-unequal-sides = the colours cannot change places, with { $a } of A and { $b } of B. Give as many of each, or a goal.
frogs-goal-shape = the goal has another shape than the board. Give it the same rows and cells, with any # in the same places.
frogs-goal-stones = the board has { $on-board } of { $symbol } and the goal has { $in-goal }. Give both the same stones.
frogs-no-forward = only A and B have a forward direction, and the board has { $symbol }. Use A and B, or allow backward moves.
frogs-not-a-move = { $text } is not a move. Give the number of the cell that the stone leaves, or FROM:TO, as in 3:5.
frogs-runs-are-ambiguous = at move { $turn } that colour has several forward moves; list the moves with { OPTION("moves") }.
frogs-search-too-large = a search of this puzzle grows too fast to finish within the limit. Try fewer stones or gaps.
frogs-pond-too-large = under these rules the fewest moves have to be searched for, and this pond is too large for that. Try fewer frogs and toads, or allow jumps over the other kind only.
frogs-pond-unsolvable = this pond cannot be solved.
