### The dialog in which a game is invented.

designer-heading = Invent a game
designer-way = The players take turns to
designer-way-take = Take from a heap
designer-way-add = Add up to a target
designer-target = Target
designer-no-target = Give the target as a whole number, such as 21.
designer-tick-take = Tick the amounts that may be taken
designer-tick-add = Tick the amounts that may be added
designer-kind = Or choose a kind of number
designer-kind-none = None
designer-kind-odd = Odd numbers: 1, 3, 5, …
designer-kind-squares = Squares: 1, 4, 9, …
designer-kind-primes = Primes: 2, 3, 5, …
designer-kind-powers = Powers of two: 1, 2, 4, …
designer-kind-fibonacci = Fibonacci numbers: 1, 2, 3, 5, …
designer-kind-divisors = A divisor of the heap, but not all of it
designer-kind-half = Up to half of the heap
designer-type = Or type a rule
designer-start = Start from
designer-misere = Whoever takes the last turn loses
designer-title = Title, if you like
designer-words = The rules in your own words, for pupils and the handout
designer-allowed = The moves from the start:
designer-no-move = There is no move from this start.

## Examples to tap, each with what it teaches. The words where, for, in and isprime are typed in English.

designer-help = How do I write a rule?
designer-example-squares = Take a square
designer-teach-choice = The player chooses k from 1, 2, 3, … A move that would leave less than 0 is not allowed.
designer-example-divisors = Take a divisor
designer-teach-where = After “where” comes a condition that the move must meet. n%k is the remainder when n is divided by k.
designer-example-range = Take up to a third, plus one
designer-teach-for = “for k in” gives the least and the greatest choice. // divides and rounds down.
designer-example-primes = Take 1 or a prime
designer-teach-isprime = isprime(k) says that k is a prime, and issquare(k) that it is a square. Join conditions with “and” or “or”.
designer-example-split = Split unequally
designer-teach-split = & leaves two heaps, which are then played side by side.
designer-example-two = Two heaps
designer-teach-two = A comma parts the numbers of a position, and | parts the different moves.
