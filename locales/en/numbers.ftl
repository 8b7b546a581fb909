### What can be wrong with a typed number or formula. Function names are never translated.

number-empty = nothing was given; write a number such as 41 or 10^6.
# Here and below, $text is what was typed, in quotation marks.
number-ambiguous = { $text } could mean { $grouped } or { $decimal }; write the one you mean.
number-bad-groups = { $text } is not one number; write plain digits, or groups of three as in 1,000,000.
number-not-whole = { $text } comes to { $numerator }/{ $denominator }, and a whole number is needed; floor(…) and // round down.
number-irrational = { $text } is irrational, and a whole number is needed; floor(…) rounds down.
number-two-roots = √{ $one } and √{ $other } are different roots, and exact arithmetic takes only one; φ counts as √5.
number-root-of-a-root = sqrt(…) takes a whole number or a fraction, not another root.
number-primality-unknown = isprime(…) is exact only below 2^64, so it takes no larger number.
number-division-by-zero = the formula divides by zero.
number-fractional-exponent = an exponent must be a whole number; for a square root, use sqrt(…).
number-fractional-argument = { $function }(…) takes only whole numbers; floor(…) and // round down.
number-argument-too-small = { $function }(…) takes a number that is { $least } or more.
number-not-positive = { $function }(…) takes a number above 0.

## Why a formula cannot be read

# $problem is one of the messages that follow.
syntax-at = in { $text }, at character { $position }: { $problem }
syntax-unexpected = { $found } cannot stand here; write a number such as 41, or a formula such as 2*(10^6+1).
syntax-ends-early = the formula ends where a number should follow.
syntax-missing-operator = an operator is missing before this number; write 2*3 or 3n for a product, and n^2 for a power.
# The values are an example, such as 1/2n, and its two readings.
syntax-ambiguous-product = this is ambiguous, as { $typed } could mean { $one } or { $other }; add brackets.
syntax-bad-digit = this number has a digit that base { $base } lacks.
syntax-factorial = there is no factorial; write the product out, as in 5*4*3*2.
syntax-range = a range cannot stand here; give a single number.
syntax-stray-comma = in a formula a comma only separates a function's arguments; write 2.5 for a decimal and 1000 for a thousand.
syntax-unclosed = this bracket is never closed; add a "{ $closer }".
syntax-unopened = this bracket was never opened; remove it or add a "{ $opener }".
syntax-too-deep = brackets may be nested at most { $most } deep.
# $variables is syntax-variables.
syntax-unknown-name = { $name } is not a number or a known name. { $variables }
# $slip is did-you-mean.
syntax-mistyped-name = { $name } is not a number or a known name; { $slip } { $variables }
syntax-variables =
    { $count ->
        [0] There are no variables here.
        [1] A formula here may use the variable { $names }.
       *[other] A formula here may use the variables { $names }.
    }
syntax-no-brackets = { $function } is a function and needs brackets: { $function }(…).
syntax-arity =
    { $function }(…) takes { $needed } { $needed ->
        [one] argument
       *[other] arguments
    }, not { $given }.
syntax-too-few-arguments = { $function }(…) takes at least { $needed } arguments, not { $given }.
syntax-bars = bars stand round an amount, as in |a-b|. For "either" write or, and for "k divides n" write n%k=0.
syntax-cross = between plain numbers, write * for times, as in 3*4.

## A list that could be one number

number-list-or-number = { $text } could be a list or one number; write { $list } or { $number }.

## A condition where a number should be, or the other way round. $meant is a formula to type instead

type-choice = { $text } is not one number: "or" and "and" join conditions, and offer no choice of numbers. Give a single number or formula.
type-choice-meant = { $text } is not one number: "or" and "and" join conditions. Write each case out: { $meant }
type-not-a-condition = { $text } is a number, and a condition is needed. Compare it with something, by =, < or >.
type-not-a-condition-meant = { $text } is a number, and a condition is needed. You may mean: { $meant }
type-not-an-amount = { $text } is true or false, and a number is needed. To choose between two numbers, write if(condition,x,y).
type-not-an-amount-meant = { $text } is true or false, and a number is needed. To count it as 1 or 0, write if(condition,1,0). Or you may mean: { $meant }
