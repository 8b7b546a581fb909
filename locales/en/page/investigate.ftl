### The Investigate view of every game: checking a table, and the formula box.

check = Check
# A screen reader says this after the name of a cell.
check-right = right
# A screen reader says this after the name of a cell.
check-wrong = wrong
check-perfect = All right! Do you see a pattern?
check-score = { $right } right, { $wrong } wrong, { $empty } empty.
check-nothing = There is nothing to check yet.
formula-title = Test a formula
formula-target = What does it give?
formula-yours = Your formula
# Labels the largest number on which a formula is tried.
formula-upto = Up to
formula-test = Test it
formula-example = such as { $example }
formula-help = What can I write?
# The names of functions, and the words and, or, not and if, are typed in English.
formula-syntax = Write as on paper: 2n + 1, n(n + 2), n², √5, φ, ≤. There are also ^ for a power, // to divide and round down, % for the remainder, and, or, not, and gcd, lcm, min, max, abs, floor, ceil, xor, log2 (rounded down) and if(condition, x, y).
formula-ok =
    { $count ->
        [one] It holds in every case tried: { $count } case. That is good evidence, but not yet a proof.
       *[other] It holds in every case tried: { $count } cases. That is good evidence, but not yet a proof.
    }
formula-some-untried = For some other numbers in the range it has no value, so those were not tried.
formula-empty = There is no game to try in that range. Go further.
# $where is a case such as “n = 5”. $guessed and $actual are numbers, or formula-first or formula-second.
formula-fail = It fails at { $where }. Your formula says: { $guessed }. The game says: { $actual }.
# $where is a case such as “n = 5”.
formula-false = The statement is false at { $where }.
# “answer” and f are typed as they are here.
formula-statements = f(…) is the true answer for other numbers, and “answer” is the true answer for these. With them you can test a statement, such as f(2n) = 2f(n) − 1, or answer % 2 = 1.
formula-ok-uncounted = It holds in every case tried. That is good evidence, but not yet a proof.
formula-fails-somewhere = It does not always hold. Try it by hand on your own cases to find where.
formula-circular = That only reads the true answer back, so it proves nothing.
formula-no-value = It has no value for some of these numbers.
formula-cases = It is tried first on the cases that you recorded:
formula-recorded = You recorded: { $value }.
formula-held-so-far =
    { $count ->
        [one] It did hold in { $count } case from your notebook.
       *[other] It did hold in { $count } cases from your notebook.
    }
formula-discover = Look for the law
formula-law = This fits every case tried, which is not yet a proof:
formula-no-law = No simple law was found in this range.
formula-first = the first player wins
formula-second = the second player wins
target-winner = The first player wins when…

## A formula's failure and its proof. $where is a case such as “n = 5”.

formula-fails-at = It fails at { $where }.
formula-sides = Its two sides come to { $left } and { $right }.
formula-value = Its value there is { $value }, and only 0 counts as false.
formula-further-out = It did hold in every case up to your limit.
formula-proving = Trying to prove it for all numbers.
formula-proved = Proved for every position, however large. The proof was checked by machine.
# $scope is a condition such as “n ≤ 21”.
formula-proved-where = Proved for every position with { $scope }. The proof was checked by machine.

## A grid of wins and losses.

grid-brush = Mark cells as
grid-win = Win
grid-loss = Loss
grid-unmarked = not marked
grid-no-answer = the rule gives no answer
grid-rest = The rest are wins
formula-mixed-letters = Use a and b, or else n for both, but do not mix them.
