"""The command line, the server, the HTML file and Python answer one set of questions alike.

OYUN names the program (by default target/release/oyun), and the page is dist/oyun.html.
"""

import decimal
import json
import os
import re
import shutil
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

import pytest

import oyun

ROOT = Path(__file__).parents[3]
PROGRAM = Path(os.environ.get("OYUN", ROOT / "target" / "release" / "oyun"))
PAGE = ROOT / "dist" / "oyun.html"
LINES = (ROOT / "tests" / "common-questions.jsonl").read_text(encoding="utf-8").splitlines()
RAISED = {"bad-input": ValueError, "over-limit": oyun.LimitError}
POSITIONAL = ["n", "a", "b", "c", "more", "board"]

every_question = pytest.mark.parametrize("line", LINES)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The server's reply to each line, which the others are compared with."""
    assert PROGRAM.is_file(), f"{PROGRAM} is missing: run cargo build --release"
    command = [
        PROGRAM,
        "serve",
        "--port",
        "0",
        "--no-open",
        "--data",
        tmp_path_factory.mktemp("classes"),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            return {line: post(f"{address}/api/ask", line) for line in LINES}
        finally:
            server.terminate()


def post(url, body):
    request = urllib.request.Request(url, body.encode(), {"Content-Type": "application/json"})
    try:
        response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return json.load(response)


@pytest.fixture(scope="module")
def from_page():
    assert PAGE.is_file(), f"{PAGE} is missing: run scripts/build-html"
    names = [os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium"]
    chromium = next(filter(None, map(shutil.which, names)), None)
    assert chromium, "Chromium is not on PATH. Install it, or name it in CHROMIUM."
    command = ["node", Path(__file__).with_name("ask-page.mjs"), chromium, PAGE]
    output = subprocess.check_output(command, input="\n".join(LINES), encoding="utf-8")
    return dict(zip(LINES, json.loads(output), strict=True))


def test_every_question_and_both_errors_are_covered(served):
    asked = {
        (reply["asked"]["game"], reply["asked"]["question"])
        for reply in served.values()
        if "asked" in reply
    }
    for game in ["josephus", "frogs", "difference", "euclid", "heaps"]:
        usage = subprocess.check_output([PROGRAM, game, "--help", "--lang", "en"], encoding="utf-8")
        others = set(re.findall(r"^  ([a-z][a-z-]+)  ", usage, re.MULTILINE))
        covered = {question for its_game, question in asked if its_game == game}
        assert others < covered and len(covered - others) == 1, "all those, and the main question"
    assert {reply["error"]["code"] for reply in served.values() if "error" in reply} == set(RAISED)


@every_question
def test_html_file(line, served, from_page):
    assert from_page[line] == served[line]


@every_question
def test_python_ask(line, served):
    if error := served[line].get("error"):
        with pytest.raises(RAISED[error["code"]]) as raised:
            oyun.ask(json.loads(line))
        assert str(raised.value) == error["message"]
    else:
        assert oyun.ask(json.loads(line)) == served[line]


@every_question
def test_command_line(line, served):
    question, expected = json.loads(line), dict(served[line])
    if question.pop("text", False):
        assert run(question, "text").stdout.rstrip() == expected.pop("text")
    result = run(question, "json")
    if "error" in expected:
        assert result.returncode == {"bad-input": 2, "over-limit": 3}[expected["error"]["code"]]
    else:
        replies = [json.loads(reply) for reply in result.stdout.splitlines()]
        assert replies == rows(expected)


def run(question, output_format):
    fields = {"lang": "en", **question}
    command = [PROGRAM, fields.pop("game"), *as_list(fields.pop("question", []))]
    for field in POSITIONAL:
        command += map(str, as_list(fields.pop(field, [])))
    for field, value in fields.items():
        command.append("--" + field.replace("_", "-"))
        if value is not True:
            command.append(",".join(map(str, as_list(value))))
    return subprocess.run([*command, "-f", output_format], capture_output=True, encoding="utf-8")


def as_list(value):
    return value if isinstance(value, list) else [value]


def rows(reply):
    answer = reply.get("answer")
    is_table = isinstance(answer, list) and isinstance(answer[0], dict) and "asked" in answer[0]
    return answer if is_table else [reply]


NOT_A_GAMES_FUNCTION = re.compile('"(guess|claim|discover|total|play|list)"')


@pytest.mark.parametrize("line", [line for line in LINES if not NOT_A_GAMES_FUNCTION.search(line)])
def test_python_functions(line, served):
    question = json.loads(line)
    if error := served[line].get("error"):
        main = "survivor" if question["game"] == "josephus" else "winner"
        with pytest.raises(RAISED[error["code"]]):
            call({"question": main, **question})
        return
    for reply in rows(served[line]):
        if "error" not in reply:
            # `asked` has the value of each formula and range.
            given = {*question, "question"} - {"text", "by_search"}
            asked = {field: reply["asked"].get(field, question.get(field)) for field in given}
            compare(asked, reply)


def compare(asked, reply):
    result, expected = call(asked), reply["answer"]
    match asked["game"], asked["question"]:
        case _, "explain":
            squeezed = "".join(str(result).split())
            assert all("".join(block["text"].split()) in squeezed for block in expected)
        case _, "draw":
            assert result.svg == expected
        case "heaps", "check":
            found = [result.result, result.turn, *result.better, result.message]
            assert spelled(found) == [expected, reply["turn"], reply["better"], reply["message"]]
        case _, "check":
            found = [result.result, result.turn, result.better, result.message]
            assert spelled(found) == [expected, reply["turn"], reply["better"], reply["message"]]
        case "frogs", "moves":
            assert notation(result, asked.get("gaps", "1") == "1") == expected
        case "frogs", "at":
            assert result == expected
        case "frogs", "solve":
            assert (result and notation(result, asked["board"].count("_") == 1)) == reply["moves"]
            assert spelled(call({**asked, "question": "distance"})) == expected
        case "frogs", "count" if "jump" not in asked:
            assert spelled(result) == expected
            for value in reply.keys() & {"slides", "jumps", "runs", "solutions"}:
                assert spelled(call({**asked, "question": value})) == reply[value]
        case "josephus", "cycles":
            found = [result.count, result.lengths, result.period]
            assert spelled(found) == [expected, reply["lengths"], reply["period"]]
        case _, "prove":
            assert result.result == expected and result.formula == reply.get("formula")
        case "euclid", "length":
            assert spelled(result.longest) == expected
        case "heaps", "period":
            found = [result.length, result.start, result.values]
            assert spelled(found) == [expected, reply["start"], reply["values"]]
        case _:
            assert spelled(result) == expected


def call(asked):
    """Call the function for a JSON question."""
    keywords = dict(asked)
    game, name = getattr(oyun, keywords.pop("game")), keywords.pop("question").replace("-", "_")
    texts = {"names", "board", "goal"} | (
        {"start", "first", "seat", "moves"} if "names" in asked else set()
    )
    keywords = {key: value if key in texts else native(value) for key, value in keywords.items()}
    if name not in {"explain", "check", "draw"}:
        keywords.pop("lang", None)
    if "last" in keywords:
        name, keywords["count"] = "last", keywords.pop("last")
    if name == "draw" and isinstance(keywords.get("n"), range):
        name = "draw_survivors"
    if keywords.pop("all", False):
        name = "winning_moves"
    if name == "at":
        keywords["blocks"] = keywords["a"] > 50
    arguments = [keywords.pop(key) for key in ["n", "names", "board", *"abc"] if key in keywords]
    arguments += keywords.pop("more", [])
    return getattr(game, name)(*arguments, **keywords)


def native(value):
    """Decimal strings as ints, and A..B as a range."""
    if isinstance(value, list):
        return [native(item) for item in value]
    if isinstance(value, str) and (ends := re.fullmatch(r"(\d+)\.\.(\d+)", value)):
        return range(native(ends[1]), native(ends[2]) + 1)
    return int(decimal.Decimal(value)) if isinstance(value, str) and value.isdigit() else value


def spelled(value):
    """A result as JSON has it."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int):
        return str(decimal.Decimal(value))
    return [spelled(item) for item in value]


def notation(moves, has_one_gap):
    return [str(source) if has_one_gap else f"{source}:{target}" for source, target in moves]
