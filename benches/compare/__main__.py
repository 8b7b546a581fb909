"""Prints the chosen parts of the benchmark as Markdown."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from . import difference, estimates, frogs, heaps, josephus, proofs, rows, steps, tables
from .measure import library, oyun, table_head, table_row

PAGE = Path("docs/performance.md")
PARTS = rows.PARTS | {
    "row": josephus.rows,
    "frogs-check": frogs.check,
    "difference-check": difference.check,
    "heaps": heaps.rows,
    "prove": proofs.rows,
    "total": tables.total,
    "discover": tables.discovery,
}
# How the rows begin that open the page.
HEADLINES = (
    "`josephus 41 3`",
    "Order of 10^7, step 3,",
    "`josephus order 10^6 3`",
    "Survivor of 10^100000,",
    "10^6 `who` rows",
    "`frogs moves 3161`",
    "Euclid's winner, random",
    "Lost heaps to 10^7",
    "Grundy's game",
    "`heaps prove`",
)
MISSED: list[str] = []
SECTIONS = {"steps": steps.report, "estimates": estimates.report}


def first_line(*words: str) -> str:
    return subprocess.check_output(words, text=True).splitlines()[0]


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    awk = Path(shutil.which("awk") or "awk").resolve().name
    return (
        f"Measured on {model[1] if model else 'a processor'} ({platform.machine()}), "
        f"{os.cpu_count()} cores, Linux, with {first_line('rustc', '-V').split(' (')[0]}, "
        f"{first_line('seq', '--version')}, {awk} as awk, Python {platform.python_version()}, "
        f"SymPy {version('sympy')} and gmpy2 {version('gmpy2')}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )


def ratios(parts: list[str]) -> Iterator[str]:
    tables: dict[bool, list[str]] = {True: [], False: []}
    is_headline = False
    for part in parts:
        for row in PARTS[part]():
            print(f"{row.work}: {row.result}", file=sys.stderr)
            if row.reached is False:
                MISSED.append(f"{row.work}: {row.result}, and it should be {row.target}")
            if not row.work.startswith("The same"):
                is_headline = row.work.startswith(HEADLINES)
            tables[is_headline].append(table_row(row.work, row.ours, row.beside, row.result))
    head = table_head("Work", "oyun", "Beside", "Result")
    yield "\n".join([head, *tables[True], "", machine(), ""])
    yield "\n".join(["## More comparisons", "", head, *tables[False]])


def show(name: str, lines: Iterator[str], write: bool) -> None:
    text = ""
    for line in lines:
        print(line, flush=True)
        text += f"{line}\n"
    print()
    if write:
        opening, closing = f"<!-- {name} -->\n", f"<!-- /{name} -->"
        before, rest = PAGE.read_text().split(opening)
        PAGE.write_text(before + opening + text + rest[rest.index(closing) :])


def main() -> None:
    names = [*PARTS, *SECTIONS]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"all by default: ratios, {', '.join(names)}")
    parser.add_argument("--write", action="store_true", help=f"also put the tables in {PAGE}")
    options = parser.parse_args()
    chosen = set(options.parts or names)
    if "ratios" in chosen:
        chosen = chosen - {"ratios"} | set(PARTS)
    if unknown := chosen - set(names):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    parts = [part for part in PARTS if part in chosen]
    if options.write and 0 < len(parts) < len(PARTS):
        parser.error("--write needs the whole table: choose ratios, steps or estimates")
    # Building comes first, so that the compiler's lines stay out of the tables.
    library(False)
    if parts:
        oyun()
    if chosen & {"library", "steps"}:
        library(True)
    if parts:
        show("ratios", ratios(parts), options.write)
    for name, report in SECTIONS.items():
        if name in chosen:
            show(name, report(), options.write)
    if MISSED:
        raise SystemExit("\n".join(["Slower than it should be:", *MISSED]))


main()
