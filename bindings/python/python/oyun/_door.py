"""Questions that are asked in JSON."""

import json
from collections.abc import Mapping
from typing import Any

from . import _native
from ._arguments import ends
from ._results import Explanation, Picture, Proof, Verdict


def ask(question: Mapping[str, object], *, force: bool = False) -> dict[str, Any]:
    """Answer a question as `POST /api/ask` does: also games in progress, and `by_search`.

    A number may be an int of any size, a `range` or a formula. In the reply every integer is a
    decimal string. A failed question raises; a failed row of a table keeps its place as an object.

    >>> ask({"game": "josephus", "n": "10^6", "step": 3})["answer"]
    '637798'
    >>> [row["answer"] for row in ask({"game": "josephus", "n": range(1, 8)})["answer"]]
    ['1', '1', '3', '1', '3', '5', '7']
    >>> ask({"game": "frogs", "a": "1..100", "guess": "a*(a+2)"})["answer"]
    'ok'
    """
    if not isinstance(question, Mapping):
        raise TypeError(f"question: give a dict, not a {type(question).__name__}.")
    fields = {field: _for_json(field, value) for field, value in question.items()}
    reply: dict[str, Any] = json.loads(_native.ask(json.dumps(fields), force))
    if error := reply.get("error"):
        raised = _native.LimitError if error["code"] == "over-limit" else ValueError
        raise raised(error["message"])
    return reply


def _for_json(field: str, value: Any) -> object:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, range):
        return "..".join(_native.to_decimal(field, end) for end in ends(field, value))
    if isinstance(value, list | tuple):
        return [_for_json(field, item) for item in value]
    return _native.to_decimal(field, value)


def explain(game: str, fields: Mapping[str, object], force: bool) -> Explanation:
    reply = ask({"game": game, "question": "explain", "text": True, **fields}, force=force)
    return Explanation(reply["text"], [(block["kind"], block["text"]) for block in reply["answer"]])


def prove(game: str, fields: Mapping[str, object], force: bool) -> Proof:
    reply = ask({"game": game, "question": "prove", "text": True, **fields}, force=force)
    blocks = [(block["kind"], block["text"]) for block in reply["explanation"]]
    found = reply.get("counterexample")
    return Proof(
        reply["answer"],
        reply.get("formula"),
        found and {name: _native.from_decimal(digits) for name, digits in found.items()},
        Explanation(reply["text"], blocks),
        reply.get("lean"),
        reply.get("no_lean"),
    )


def draw(game: str, fields: Mapping[str, object], force: bool) -> Picture:
    return Picture(ask({"game": game, "question": "draw", **fields}, force=force)["answer"])


def check(game: str, fields: Mapping[str, object], force: bool) -> Verdict:
    """For a count, in which there is no choice and so no better move."""
    reply = ask({"game": game, "question": "check", **fields}, force=force)
    return Verdict(reply["answer"], number(reply["turn"]), None, reply["message"])


def number(digits: str | None) -> int | None:
    """An integer of a reply, however long."""
    return None if digits is None else _native.from_decimal(digits)
