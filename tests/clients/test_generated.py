"""Clients generated as docs/apps.md says, against the real stack."""

import json
import os
import re
import sys
import threading
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from games.engine.events import FACTS
from games.rules import RULESETS
from tests.clients.test_schema import named, successes
from tests.clients.tools import JARS, from_the_manual, generate, require, run
from tests.contract import schema
from tests.solver.fixtures import solved

HERE = Path(__file__).parent

pytestmark = pytest.mark.slow


@pytest.fixture
def later_release(stack):
    """The stack, as if it had since gained an event type and a field in every object."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            text = httpx.get(stack.url + self.path, trust_env=False).text
            text = text.replace('"dice_kept"', '"dice_admired"')
            grown = json.loads(text, object_hook=lambda fields: {**fields, "luster": 1})
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(grown).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def play(stack, later_release, tables, tmp_path):
    """Run a client's program, and hold what it saw against the server's own answers."""
    solved(tables)
    examples = [
        (named(content["schema"]), example["value"])
        for _, _, content in successes(schema())
        if named(content["schema"])
        for example in content["examples"].values()
    ]
    (tmp_path / "examples.json").write_text(json.dumps(examples))

    def play(language, *command, **variables):
        arguments = stack.url, later_release, "examples.json"
        seen = json.loads(run(*command, *arguments, cwd=tmp_path, **variables))
        for (model, example), decoded in zip(examples, seen.pop("examples"), strict=True):
            assert plain(decoded) == plain(example), model
        assert json.loads(seen.pop("exported"))["game_id"] == seen["game"]
        assert seen == expected(stack.api(), seen["game"], language)

    return play


def plain(value):
    """Without what clients spell in their own way: a null that is left out, and a time."""
    if isinstance(value, dict):
        return {name: plain(part) for name, part in value.items() if part is not None}
    if isinstance(value, list):
        return [plain(part) for part in value]
    is_time = isinstance(value, str) and re.match(r"[\d-]{10}T", value)
    return datetime.fromisoformat(value) if is_time else value


def expected(anyone, game_id, language):
    record, review = (anyone.read(f"/games/{game_id}/{part}") for part in ("record", "review"))
    game, types = plain(record["game"]), [event["type"] for event in record["events"]]
    best = [each["best"]["action"] for seat in review["seats"] for each in seat["decisions"]]
    assert (game["status"], set(best), "dice_kept" in types) == (
        "finished",
        {"roll", "score"},
        True,
    )
    return {
        "game": game_id,
        "email": f"ada-{language}@example.com",
        "friendship": "friend",
        "second_ruleset": list(RULESETS)[1],
        "events": [f"{FACTS[each].__name__}Event" for each in types],
        "scored": sum(seat["scorecard"]["total"] for seat in game["seats"]),
        "microseconds": (game["ended_at"] - game["created_at"]) // timedelta(microseconds=1),
        "best": [f"{action.title()}Move" for action in best],
        "streamed": list(range(types.index("game_started") + 2, len(types) + 1)),
        "unknown": ["dice_admired"] * types.count("dice_kept"),
        "refusal": 409,
    }


def test_kotlin(play, tmp_path):
    require("kotlinc", "kotlin", files=JARS)
    generate("kotlin", tmp_path)
    sources = tmp_path / "kotlin/src/main"
    (sources / "Streams.kt").write_text(from_the_manual("kotlin"))
    client = sources / "kotlin/rollbook/infrastructure/ApiClient.kt"  # see OkHttp4.kt
    client.write_text(re.sub(r"import okhttp3\.\w+\.Companion\..+", "", client.read_text()))
    path = ("-classpath", os.pathsep.join(map(str, ["built", *JARS])))
    run(
        "kotlinc",
        "-J-Xmx2g",
        "-J-XX:TieredStopAtLevel=1",  # Java would spend more on optimising than one run saves.
        "-nowarn",
        *path,
        "-d",
        "built",
        sources,
        HERE / "kotlin",
        cwd=tmp_path,
    )
    play("kotlin", "kotlin", *path, "PlayKt")


def test_python(play, tmp_path):
    generate("python", tmp_path)
    (tmp_path / "python/streams.py").write_text(from_the_manual("python"))
    play("python", sys.executable, HERE / "python/play.py", PYTHONPATH="python")


def test_swift_reads_right_though_nothing_here_can_compile_it(tmp_path):
    generate("swift6", tmp_path)
    folder = tmp_path / "swift/Sources/Rollbook/Models"
    models = {file.stem: file.read_text() for file in folder.iterdir()}
    for tag, fact in FACTS.items():
        assert re.search(rf'case "{tag}":\s+self = .type{fact.__name__}Event', models["KnownEvent"])
    assert re.search(r"default:\s+self = .unknownDefaultOpenApi", models["KnownEvent"])
    assert re.search(r'case "roll":\s+self = .typeRollMove', models["Move"])
    for model, field in [
        ("Frame", "event: Event"),
        ("DiceRolledEvent", "data: DiceRolled"),
        ("Advice", "moves: [Move]"),
        ("DecisionReview", "best: Move"),
        ("SignUpRequest", "email: String?"),
        ("RollRequest", "entropy: String?"),
        ("NewGameRequest", "ruleset: String"),
        ("Game", "endedAt: Date?"),
    ]:
        assert f"public var {field}\n" in models[model]
    # Any other model is one that the generator made up for a shape that it did not understand.
    assert set(models) <= set(schema()["components"]["schemas"])
