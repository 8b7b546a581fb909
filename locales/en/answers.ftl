### The words around the values in every game's answers and tables.

answer-none = none
answer-error = error
answer-yes = yes
answer-no = no
answer-list-cut = … shortened to the first { $shown }; --format plain gives them all.
answer-cell-cut = … (shortened)
answer-where = Only the rows where { $condition }
answer-marks = 1: the first player wins. 2: the second player wins.
# The title of a table: "josephus, with step = 3".
answer-shared = { $command }, with { $arguments }
answer-names-read =
    { $count ->
        [one] { $count } name read
       *[other] { $count } names read
    }
answer-rows-skipped =
    { $rows ->
        [one] { $rows } further row had no answer.
       *[other] { $rows } further rows had no answer.
    }

## Which rows were looked at. One of these, or nothing, is the $scope of the messages below.

scope-ranges = {" "}({ $ranges })
scope-condition = {" "}(where { $condition })
scope-both = {" "}({ $ranges }, where { $condition })

## Totals. $subject is the heading of a column.

total-count =
    { $rows ->
        [one] There is { $rows } row{ $scope }.
       *[other] There are { $rows } rows{ $scope }.
    }
total-of-nothing = There are no rows{ $scope }, so there is no least or greatest.
total-sum = The sum of { $subject } over { TABLE-ROWS($rows) }{ $scope } is { $value }.
total-least = The least value of { $subject } in { TABLE-ROWS($rows) }{ $scope } is { $value }.
total-greatest = The greatest value of { $subject } in { TABLE-ROWS($rows) }{ $scope } is { $value }.

## Looking for a law

discovery-found = The column "{ $subject }" follows a law in all { $rows } rows{ $scope }:
discovery-found-by-place = The m-th value of { $subject }, counting from m = 1, follows a law in all { $rows } rows{ $scope }:
discovery-evidence = { TABLE-ROWS($fitted) } fitted it, and the other { $confirmed } confirmed it. That is evidence, not a proof.
discovery-formula = As a formula to test further:
# $names are arguments that make no difference to the value.
discovery-idle = Rows that differ only in { $names } were counted as one.
# $command is like heaps prove, and $bounds like a ≥ 1.
discovery-proved = It is proved for every position, and not only for these rows. For the proof, ask "oyun { $command }" about the same game.
discovery-proved-within = It is proved for every position with { $bounds }, and not only for these rows. For the proof, ask "oyun { $command }" about the same game.
discovery-proved-formula = As a formula:
discovery-none = Of the polynomials, periods, recurrences and simple conditions that were tried, none fits all { $rows } rows{ $scope }. A longer table lets longer laws be tried.

## Testing a guess or a claim. $subject is trial-subject, and $at is trial-at or nothing.

trial-subject =
    { $claim ->
        [yes] The claim { $formula }
       *[no] The guess { $formula }
    }
trial-at = {" "}at { $place }
trial-fails-where = { $subject } fails{ $at }, where the answer is { $actual }.
trial-differs = { $subject } fails{ $at }: the answer is { $actual }, and the guess gives { $guessed }.
trial-held-before =
    { $held ->
        [one] It held for the { $held } case before.
       *[other] It held for the { $held } cases before.
    }
trial-holds =
    { $held ->
        [one] { $subject } holds in the one case tried{ $scope }.
       *[other] { $subject } holds in all { $held } cases tried{ $scope }.
    }
trial-evidence = That is evidence, not a proof.
trial-rest-is-evidence = The rest is evidence, not a proof.
trial-skipped = { TABLE-ROWS($rows) } could not be tested.

## Output that was written as asked, and may not serve its purpose. $cause is one of the three that follow.

caveat-bfile = warning: OEIS will not take this b-file: { $cause }.
caveat-hole = index { $index } has no number, but the indices must be consecutive
caveat-drift = the row at index { $index } has more than one number, so the indices no longer follow the rows
caveat-long-line = the line of index { $index } has over 1000 characters
caveat-too-tall = warning: a spreadsheet opens only the first { $most } lines of this table.

-table-rows =
    { $n ->
        [one] { $n } row
       *[other] { $n } rows
    }
