### The question `prove`, in every game that has it.

## Help

prove-question = Prove a law for all numbers, or find where it fails
josephus-question-prove = Prove a formula for the survivor under step 2 for every n, or find where it fails
frogs-question-prove = Prove a formula for the fewest moves for all sides, or find where it fails
prove-help-guess = A formula for the answer; for a winner, true when the first player wins
prove-help-claim = A statement, such as f(2n)=2f(n)-1; f(…) is the true answer
prove-help-where = Speak only of the numbers that meet this condition
prove-help-lean = Also write the rules, the theorem and its proof for Lean 4 to check
prove-heading-result = result
prove-heading-formula = formula
prove-heading-counterexample = counterexample
prove-no-lean-without-proof = No Lean file was written, since nothing was proved.

## A guess or a claim about a count. $formula is as it was typed, and $place is like "n = 5".

# $numbers is n, or a and b.
prove-scope =
    every { $numbers } from { $least } on{ $limited ->
        [yes] { " " }with { $condition }
       *[no] { "" }
    }
# $scope is the message above.
prove-holds =
    The { $claim ->
        [yes] claim
       *[no] guess
    } { $formula } is proved for { $scope }.
# It follows a game's theorem, and $law is that theorem's formula.
prove-holds-because = With { $law } put in for each true answer, what is left is a statement of plain arithmetic. A machine checked it for all numbers, however large.
prove-guess-fails = The guess { $formula } fails at { $place }: it gives { $guessed }, but the answer is { $actual }.
prove-claim-fails = The claim { $formula } is false at { $place }, where the answer is { $actual }.
prove-open =
    The { $claim ->
        [yes] claim
       *[no] guess
    } { $formula } was neither proved nor refuted: it is not of a kind that oyun can decide for all numbers.
prove-open-searched = It holds wherever no number is above { $most }. That is evidence, not a proof.
# $cause is another error.
prove-no-value = this has no value at { $place }: { $cause } To leave such numbers out, use { OPTION("where") }.
prove-no-such-answer = f({ $arguments }) does not exist.
prove-nothing-meant = no numbers meet this condition, so there is nothing to prove.
josephus-prove-theorem = With step 2, take the largest power of 2 that is at most n, and call the rest r. The survivor is 2r + 1; "oyun josephus explain" has the proof.
frogs-prove-theorem = A shortest solution has one jump for each pair of a frog and a toad, and as many slides for each animal as there are gaps; "oyun frogs explain" has the proof. A formula in n is about n animals on each side.
