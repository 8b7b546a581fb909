### Take-away games: playing one, its hints, and the page's lessons.

## Typing a move. A "line" is a line of the board, which holds one heap or one game.

heaps-type = Type what your move leaves, as in { $example }.
heaps-type-split = For a split, type both heaps, as in 2/5.
heaps-type-line = Where there are several lines, start with the line's number, as in 2:{ $example }.
heaps-prompt =
    { $is_sum ->
        [yes] Which line, and what do you leave of it?
       *[no] What do you leave?
    }
heaps-prompt-player =
    { $is_sum ->
        [yes] Which line, and what do you leave of it, { $player }?
       *[no] What do you leave, { $player }?
    }
# $arrow is a move, such as "7 → 4".
heaps-made-in-heap = { $arrow } in heap { $part }
heaps-made-in-game = { $arrow } in game { $part }
heaps-no-such-line = The number before the colon picks a line, and the board has { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
heaps-which-line = A move changes just one line. Give its number and what you leave of it, as in { $example }, or give all the numbers with / between them.
heaps-no-move-from = There is no move from { $from }.
heaps-not-a-move = No move leads from { $from } to { $to }. It can become { $is_all ->
        [yes] { $legal }.
       *[no] { $legal }, …
    }
heaps-no-numbers = a move is the numbers that it leaves, as in 7, 3/5 or 2:7.

## The first hint. $clue is one of the heaps-clue messages.

heaps-nudge = You can win from here. { $clue }
heaps-clue-binary = Write each heap as a sum of different numbers from 1, 2, 4, 8, …, and see which of them are left without a partner.
heaps-clue-last-heaps = Think about the end: how many heaps of 1 do you want to leave?
heaps-clue-values = Two equal games side by side are lost for the player to move, who can be copied. Look for a move that leaves things in balance: equal Grundy values cancel.
heaps-clue-remainders = Work up from 0 and note which heaps are lost for the player to move. Do they repeat?
heaps-clue-pairs = (0, 0) and (1, 2) are lost for the player to move. Which pairs come next, and can you reach one?
heaps-clue-fibonacci = Write the heap as a sum of Fibonacci numbers, each time taking the largest that fits.
heaps-clue-backwards = Work back from the end, and look for a move after which all of your opponent's moves are bad.

## The last hint. $trap is one of the heaps-trap messages, which say why the loser cannot escape.

heaps-because-play = Play { $made }. { $trap }
heaps-because-lost = You have no winning move, so you can only hope for a slip. { $trap }
# $applied says that a position is lost, and $law is the game's proved law, in paragraphs.
heaps-trap-theorem =
    { $applied } { $you_win ->
        [yes] No move leads from one lost position to another, so whatever your opponent does, you can still win.
       *[no] No move leads from one lost position to another, so whatever you do, your opponent can still win.
    }

    { $law }
heaps-trap-over =
    { $you_win ->
        [yes] Then your opponent has no move.
       *[no] Then you have no move.
    }
heaps-trap-balanced = With { $are_heaps ->
        [yes] the heaps
       *[no] the Grundy value of each part that is left
    } written in binary, every column has an even number of 1s. Any move spoils that, and { $you_win ->
        [yes] you
       *[no] your opponent
    } can answer it and stay on course to win.
heaps-trap-odd-singles =
    { $you_win ->
        [yes] An odd number of heaps of 1 is left, so your opponent has to take the last.
       *[no] An odd number of heaps of 1 is left, so you have to take the last.
    }
heaps-trap-remainder =
    { $you_win ->
        [yes] The heap that your opponent has leaves the remainder { $remainder } on division by { $modulus }. Whatever your opponent does, you can make the two moves add up to { $modulus }, and so keep that remainder.
       *[no] The heap that you have leaves the remainder { $remainder } on division by { $modulus }. Whatever you do, your opponent can make the two moves add up to { $modulus }, and so keep that remainder.
    }
heaps-trap-golden =
    { $you_win ->
        [yes] The pair that your opponent has is one of (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), …, in either order. No move leads from one of these to another. Whatever your opponent does, you can get back to one.
       *[no] The pair that you have is one of (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), …, in either order. No move leads from one of these to another. Whatever you do, your opponent can get back to one.
    }
heaps-trap-out-of-reach =
    { $you_win ->
        [yes] The heap that your opponent has is a sum of Fibonacci numbers, no two of them neighbours, whose smallest is { $term }. Only { $most } may be taken, so it is out of reach. Whatever your opponent does, you can take the smallest term of the new sum.
       *[no] The heap that you have is a sum of Fibonacci numbers, no two of them neighbours, whose smallest is { $term }. Only { $most } may be taken, so it is out of reach. Whatever you do, your opponent can take the smallest term of the new sum.
    }
# A line for each move follows, in one of the next two forms.
heaps-trap-answers =
    { $you_win ->
        [yes] Whatever your opponent does, you can still win:
       *[no] Whatever you do, your opponent can still win:
    }
heaps-answered-by = { $after } is answered by { $answer }
heaps-last-move-loses = { $after } is the last move, and loses

## A handout's key. $leaves lists what the winning moves leave.

heaps-key-second = The second player wins.
heaps-key-no-move = The first player wins, having no move to make.
heaps-key-all = The first player wins, by leaving { $leaves }. Any other move loses.
heaps-key-some = The first player wins, for example by leaving { $leaves }.

## Short labels for the rule in force.

heaps-fact-normal = last move wins
heaps-fact-misere = last move loses
heaps-fact-nim = Nim
heaps-fact-wythoff = Wythoff's game
heaps-fact-fibonacci = Fibonacci nim
heaps-fact-kayles = Kayles
heaps-fact-take = take { $amounts }
heaps-fact-octal = octal game { $code }
