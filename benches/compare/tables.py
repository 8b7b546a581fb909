"""The rows about whole tables: a total, and the search for a law."""

import shlex
import subprocess
from collections.abc import Iterator

from .measure import agree, command, duration, oyun, plain, race
from .rows import Row, faster

AWK = """awk -F, '$3 == "second" { sum += $1 + $2 } END { printf "%.0f\\n", sum }'"""


def total() -> Iterator[Row]:
    table = ["euclid", "1..3000", "a+1..3000"]
    words = plain(*table, "--where", "not answer", "--value", "a+b", "--total", "sum")
    piped = ["sh", "-c", f"{shlex.join([oyun(), *table, '--format', 'csv'])} | {AWK}"]
    agree("The sum", subprocess.check_output(words), subprocess.check_output(piped))
    ours, awk = race([command(words), command(piped)], 5)
    work = "`euclid 1..3000 a+1..3000`, the sum of a + b where lost"
    yield faster(work, ours, "Our CSV through awk", awk, 3)


def discovery() -> Iterator[Row]:
    for table, has_law in [
        (["josephus", "1..5000"], True),
        (["josephus", "1..5000", "3"], False),
        (["frogs", "1..20", "1..25", "--gaps", "1..10"], True),
        (["euclid", "1..50", "1..100"], True),
        (["difference", "1..50", "51..150"], True),
    ]:
        words = plain(*table, "--discover")
        law = subprocess.run(words, capture_output=True, text=True, check=False).stdout.strip()
        agree("Whether there is a law", law != "none", has_law)
        if has_law:
            agree(law, subprocess.check_output(plain(*table, "--guess", law)), b"ok 5000\n")
        # With no law the status is 1.
        [ours] = race([command(["sh", "-c", f"{shlex.join(words)} || test $? = 1"])], 5)
        work, result = f"`{' '.join(table)} --discover`", "A law" if has_law else "None"
        yield Row(
            work, duration(ours.seconds), "", f"{result} in 5,000 rows", "< 1 s", ours.seconds < 1
        )
