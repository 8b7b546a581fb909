### `heaps prove`: the verdict on a guess, and what is in the way of a proof.
### $guess and $starts are formulas as they were typed.

heaps-prove-guess-holds = The guess is proved for every position: the first player wins exactly when { $guess }.
heaps-prove-guess-holds-where = The guess is proved for every position with { $starts }: the first player wins exactly when { $guess }.
# $guessed and $winner are like "first player".
heaps-prove-guess-fails = The guess { $guess } fails at { $position }: it says that the { $guessed } wins, but the { $winner } does.

## Nothing was shown. One of the first two is followed by an obstacle, and by one of the next two.

heaps-prove-open = No law was proved.
heaps-prove-guess-open = The guess { $guess } was neither proved nor refuted.
heaps-prove-searched = Search agrees with it wherever no number is above { $most }. That is evidence, not a proof.
heaps-prove-try-a-guess = If you see a pattern, give it with { OPTION("guess") }. A law for fewer positions, chosen with { OPTION("where") }, may also be within reach.
heaps-prove-obstacle-splits = A move can split the game. Such a game is proved only by a period of its Grundy values in normal play, and none was found.
heaps-prove-obstacle-rule = The rule goes beyond adding, comparing and multiplying by constants, and remainders did not settle it.
heaps-prove-obstacle-starts = The condition on the positions is not of a kind that oyun can decide for all numbers.
heaps-prove-obstacle-guess = The game's own law is proved, but the guess is not of a kind that oyun can compare with it for all numbers.
heaps-prove-obstacle-faults = It could not be shown that the formulas of the rule always have a value, as they do not where one divides by 0.
heaps-prove-obstacle-ending = It could not be shown that play always ends: nothing was found that every move lowers.
heaps-prove-obstacle-no-law = Play always ends, but the lost positions showed no pattern in their digits that passed the check.
heaps-prove-obstacle-effort = The rule or its constants are too large for the check.
