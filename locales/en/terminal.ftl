### What the command line says of itself.

cli-program = Who wins, how, and why? Exact answers for four classic games and your own, at any size.
cli-serve = Open the games in a web browser
cli-completions = Print a completion script for a shell
cli-manual = Print the man page
cli-numbers-and-ranges = A number may be a formula, such as 1e18, '10^100+1' or 'fib(100)', or '@FILE'. A range such as 1..16 in its place makes a table.
cli-more = "oyun GAME --help" gives a game's rules and questions.

## The headings of --help

cli-usage = Usage
cli-commands = Commands
cli-questions = Other questions
cli-arguments = Arguments
cli-options = Options
cli-tables = Many questions
cli-general = General
cli-examples = Examples

## Beside errors

cli-force = --force lifts the limit.
# The place in a file that an error is about.
cli-line = line { $line }
cli-out-of-memory = this needs more memory than the system gives. Try a smaller case.
# Beside the progress bar.
cli-working = Working
