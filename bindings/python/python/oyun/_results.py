"""What `explain`, `draw`, `check` and `prove` return."""

import html
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

_TAGS = {"heading": "h4", "figure": "pre"}


class Explanation:
    """The reason for an answer. It prints as text, and a notebook shows it as paragraphs."""

    __slots__ = ("_blocks", "_text")

    def __init__(self, text: str, blocks: Iterable[tuple[str, str]]) -> None:
        self._text = text
        self._blocks = tuple(blocks)

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        tagged = ((_TAGS.get(kind, "p"), html.escape(text)) for kind, text in self._blocks)
        return "\n".join(f"<{tag}>{text}</{tag}>" for tag, text in tagged)


@dataclass(frozen=True, slots=True, repr=False)
class Picture:
    """A drawing, which a notebook shows by itself. `svg` is a standalone SVG document."""

    svg: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to an SVG file."""
        Path(path).write_bytes(self.svg.encode())

    def __repr__(self) -> str:
        return "<oyun.Picture: save it with .save('picture.svg')>"

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, slots=True)
class Proof:
    """What came of an attempt at a proof. It is true only if `result` is "proved".

    It prints as its `explanation`. `formula` is the law that was found, where none was guessed, and
    `lean` the text of a file for Lean 4, where one was asked for. If none could be written,
    `no_lean` says why.
    """

    result: Literal["proved", "fail", "unproved"]
    formula: str | None
    counterexample: dict[str, int] | None
    explanation: Explanation
    lean: str | None
    no_lean: str | None

    def __bool__(self) -> bool:
        return self.result == "proved"

    def __str__(self) -> str:
        return str(self.explanation)

    def _repr_html_(self) -> str:
        return self.explanation._repr_html_()


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a replay found. It is true only if `result` is "ok", and prints as its `message`.

    `turn` is that of the first illegal move, or else of the first mistake; `better` is a move that
    would have been no mistake.
    """

    result: Literal["ok", "mistake", "illegal", "unfinished"]
    turn: int | None
    better: int | tuple[int, ...] | None
    message: str

    def __bool__(self) -> bool:
        return self.result == "ok"

    def __str__(self) -> str:
        return self.message
