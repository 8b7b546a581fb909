"""Take-away games, beside programs written by hand and beside ogsolve, which is run as it comes."""

import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .measure import agree, command, duration, plain, race
from .rows import Row, faster, slower

TOOLS = Path(".tools")
OGSOLVE_VERSION = "0.0.7"
OGSOLVE_METHODS = ["rc", "rcs", "rc2", "rc2s"]
# Each code, its published period, and a round number of heaps that is enough to prove it.
OCTAL_GAMES = [("0.16", 149459, 510_000), ("0.56", 144, 654_000), ("0.127", 4, 94_000)]
THREE_HEAPS = "a-k,b,c|a,b-k,c|a,b,c-k|a-k,b-k,c|a-k,b,c-k|a,b-k,c-k|a-k,b-k,c-k"
LOST = ["--where", "not answer"]


@cache
def by_hand() -> str:
    program = TOOLS / "heaps-baselines"
    TOOLS.mkdir(exist_ok=True)
    source = Path(__file__).with_name("heaps_baselines.rs")
    subprocess.check_call(["rustc", "--edition=2024", "-Copt-level=3", "-o", program, source])
    return str(program)


@cache
def ogsolve() -> str:
    program = TOOLS / "bin" / "ogsolve"
    if not program.exists():
        crate = f"ogsolve@{OGSOLVE_VERSION}"
        subprocess.check_call(["cargo", "install", "--quiet", crate, "--root", TOOLS])
    return str(program)


def output(words: list[str]) -> str:
    return subprocess.check_output(words, text=True).strip()


def written_rules() -> Iterator[Row]:
    words = plain("heaps", "0..1e7", "--rule", "n-k^2", *LOST, "--total", "count")
    usual = [by_hand(), "squares", str(10**7)]
    agree("squares", output(words), output(usual), "69489")
    ours, theirs = race([command(words), command(usual)], 3)
    yield faster("Lost heaps to 10^7 under `n-k^2`", ours, "Dynamic programme in Rust", theirs, 5)

    rule = "n-k where k<n and n%k=0"
    words = plain("heaps", "grundy", "1..20000", "--rule", rule, "--total", "sum")
    usual = [by_hand(), "divisors", "20000"]
    agree("divisors", output(words), output(usual))
    ours, theirs = race([command(words), command(usual)], 3)
    yield slower(f"Grundy values to 20,000 under `{rule}`", ours, "Loops in Rust", theirs, 5)


def specialists() -> Iterator[Row]:
    """Each kind of rule that has a method of its own. Oyun does not know these games by name."""
    lines = ["3000", "3000", "--rule", "a,b-k | a-k,b-k | k,b for k in 0..a-1"]
    splits = ["200000", "--rule", "k & n-k where k<n and 2k!=n"]
    divisors = ["1..1e6", "--rule", "n-k where k<n and n%k=0", "--total", "sum"]
    for work, asked, name, program, size, times in [
        ("Wythoff's Grundy value at (3000, 3000)", lines, "Bit sets", "wythoff", 3000, 1),
        ("Grundy's game at 200,000", splits, "Every split", "splits", 200_000, 10),
        ("Taking a proper divisor, to 10^6", divisors, "Division to the root", "root", 10**6, 2),
    ]:
        words, usual = plain("heaps", "grundy", *asked), [by_hand(), program, str(size)]
        agree(work, output(words), output(usual))
        ours, theirs = race([command(words), command(usual)], 4)
        yield faster(work, ours, f"{name} in Rust", theirs, times)


def octal_periods() -> Iterator[Row]:
    for code, period, heaps in OCTAL_GAMES:
        words = plain("heaps", "period", "--octal", code)
        agree(code, output(words), str(period))
        peers = [[ogsolve(), code, "-n", str(heaps), "-m", method] for method in OGSOLVE_METHODS]
        last = re.findall(rf"nimber of {heaps}: (\d+)", output(peers[-1]))
        agree(code, last, [output(plain("heaps", "grundy", heaps, "--octal", code))])
        # A method that does not suit the game is slow, so the best is found on fewer heaps.
        trials = race([command([*peer[:3], str(heaps // 4), *peer[4:]]) for peer in peers], 2)
        best = min(trials).seconds
        close = [peer for peer, run in zip(peers, trials, strict=True) if run.seconds < 2 * best]
        ours, *theirs = race([command(words), *map(command, close)], 5)
        name = f"`ogsolve` to {heaps:,}, best method"
        yield faster(f"`heaps period --octal {code}`", ours, name, min(theirs), 1)


def reach() -> Iterator[Row]:
    box = ["0..1000", "a..1000", "b..1000", "--rule", THREE_HEAPS]
    words = plain("heaps", *box, *LOST, "--value", "a+b+c", "--total", "sum")
    # Its ending at all, with no --force, shows that it is inside the limit.
    agree("three heaps", output(words), "167542057")
    seconds = race([command(words)], 1)[0].seconds
    work = "Lost positions of three heaps to 1000, taking equally from any"
    yield Row(
        work, duration(seconds), "The default limit: 60 s", "Answered", "< 60 s", seconds < 60
    )

    small = plain("heaps", 3, 4, 5)
    golden = ["floor(10^999*phi)", "floor(10^999*phi)+10^999"]
    for work, words, winner in [
        # The values have period 7, and 10^1000 leaves 4.
        ("`heaps 10^1000 --take 1,3,4`", plain("heaps", "10^1000", "--take", "1,3,4"), "first"),
        ("Wythoff at 1,000 digits", plain("heaps", *golden, "--rule", "wythoff"), "second"),
    ]:
        agree(work, output(words), winner)
        ours, theirs = race([command(words), command(small)], 200)
        yield slower(work, ours, "`heaps 3 4 5`", theirs, 2)


def rows() -> Iterator[Row]:
    yield from written_rules()
    yield from specialists()
    yield from octal_periods()
    yield from reach()
