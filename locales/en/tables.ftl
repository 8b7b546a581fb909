### Questions about a whole table, and the laws that are found in one.

## Errors

table-bad-index = { $text } is no index with a range; write i=1..10 or j=1..i.
table-not-a-number = this needs an answer that is a single number or a winner, and this one is neither.
table-no-value-there = f(…) asks about a case whose answer is none.
table-not-earlier = in a guess about the m-th value, f(…) can give only an earlier value, as f(m-1) does.
table-no-variable = a law is a formula in the arguments that vary, and a formula cannot use { $argument }. For a range of numbers, write i in its place and add { OPTION("for") } i=X..Y.
table-no-rows = there was no case to test it on.
# It follows the arguments or the line of the last such row.
table-alike = all { $rows } rows up to here fail in the same way.
# $place is the row's arguments, or table-line. $cause is another error.
table-no-total = there is no total, since a row failed ({ $place }): { $cause }
table-line = line { $line }
table-too-many-to-hold = a law is looked for in at most { $most } rows. Find it in fewer, and test it on the rest with { OPTION("guess") }.
# $cause says which limit that would pass.
table-silent = the table gives no row for a long stretch. To go through the rest of it, { $cause }

## Remarks on a guess, a claim or a search for a law

remark-looks-like-a-claim = A guess is compared with the answer, and this one looks like a statement; test it with --claim.
remark-no-answer = To leave out the rows whose answer is none, add --where 1.
remark-circular = It only reads back each row's own answer, so that shows nothing.
remark-partly-circular =
    In { $rows } { $rows ->
        [one] case
       *[other] cases
    } it only reads back the row's own answer, which shows nothing.
remark-too-few-rows = There are too few rows ({ $rows }) to tell a law from chance; try a longer range.
# $place is like a = 4, b = 7.
remark-refuted = A formula fits all { $rows } rows, but it is no law: it fails beyond them, at { $place }. Try a longer range.
remark-chosen = These rows were kept for their answers, so the answers have no law of their own. To look for a law of the rows that were kept, add { OPTION("value") } { $argument }.

## The lines of a law. Their values are mathematics, such as n mod 4 = 0

law-case = { $equation } when { $when }
law-either =
    { $one }
    or { $other }
law-first-wins = The first player wins exactly when { $when }
law-second-wins = The second player wins exactly when { $when }
law-two-values = { $subject } = { $value } when { $when }, and otherwise { $other }
# $from is like n ≥ 2, and $firsts like f(1) = 1.
law-from = for { $from }, starting from { $firsts }
law-firsts = starting from { $firsts }
law-winners-as-numbers = where 1 is a win for the first player, and 0 for the second
