"""Proving the laws of take-away games, beside the program's smallest question."""

import statistics
import subprocess
from collections.abc import Iterator

from .measure import Run, agree, command, duration, plain, race
from .rows import Row, slower

KING = "a-1,b | a,b-1 | a-1,b-1"
# Each rule, with the starts that are meant.
GAMES = [
    (KING, "1"),
    ("n-2 | n-5 | n-6", "1"),
    ("n-k for k in 1..12", "1"),
    ("n-k where 2k<=n", "1"),
    ("n-1 | n-2 | n/3 where n>0", "1"),
    ("n+k for k in 1..6 where n+k<=50", "n<=50"),
    ("n*k for k in 2..4 where n<200", "n>0"),
    ("n-k where k=1 or isprime(k)", "1"),
    ("n-4^(k-1)", "1"),
    ("a-2,b+1 | a+1,b-2", "1"),
    ("a-k,b | a,b-k | a-2,b-2", "b<=6"),
    ("a-k,b where k<=3 | a,b-k where k<=3", "1"),
    ("a-k,b-l for k in 0..2, l in 0..2 where k+l>0", "1"),
    ("a-k,b,c | a,b-k,c | a,b,c-k | a-1,b-1,c-1", "c<=2"),
    ("wythoff", "1"),
]


def rows() -> Iterator[Row]:
    proofs = [plain("heaps", "prove", "--rule", rule, "--where", starts) for rule, starts in GAMES]
    for words in proofs:
        agree(words[4], subprocess.check_output(words, text=True).split()[0], "proved")
    *ours, small = race([*map(command, proofs), command(plain("heaps", 3, 4, 5))], 20)
    median = Run(statistics.median(run.seconds for run in ours), "")
    yield slower(f"`heaps prove`, median of {len(GAMES)} games", median, "`heaps 3 4 5`", small, 10)

    words = plain("heaps", "move", "10^1000+1", "10^1000", "--rule", KING)
    agree("the king", subprocess.check_output(words, text=True).split(), [str(10**1000)] * 2)
    seconds = race([command(words)], 20)[0].seconds
    work = "A winning move at 1,000 digits, with the proof of its law"
    yield Row(work, duration(seconds), "Search: out of reach", "Answered", "< 1 s", seconds < 1)
