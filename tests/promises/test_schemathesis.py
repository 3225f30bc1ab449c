"""Generated requests, alone and in linked sequences, against the real server."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from config.api.portable import nodes
from tests.contract import schema
from tests.stack import Stack

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)
# These end the session that the others need, so each has a run and an account of its own.
SIGNING_OUT = ("sign_out", "sign_out_device", "delete_me")
# A live stream has no end to wait for.
ENDLESS = ("stream_game", "stream_notices", "stream_sheet")

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stack(tables):
    with Stack(ROLLBOOK_TABLES_DIR=str(tables.directory)) as running:
        # Until its table is built, advice is rightly a 503.
        assert running.run("solve").returncode == 0
        assert running.run("simulate", "--games=200", "--seed=1").returncode == 0
        yield running


def with_enums_closed():
    """Or hardly a request would name a real ruleset, and few would get past that check."""
    document = json.loads(json.dumps(schema()))
    for node in nodes(document):
        if "x-extensible-enum" in node:
            node["enum"] = node["x-extensible-enum"]
    return json.dumps(document)


def schemathesis(stack, *options):
    (stack.root / "schema.json").write_text(with_enums_closed())
    account = stack.api().sign_up()
    stack.sql("UPDATE accounts_account SET is_staff = true WHERE id = %s", [account.account["id"]])
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "--no-color", "run", "schema.json"),
            *("--url", stack.url, "--header", f"Authorization: Bearer {account.token}"),
            *("--seed", "1", "--generation-database", "none"),
            *("--checks", ",".join(CHECKS), "--suppress-health-check", "all", *options),
        ],
        cwd=stack.root,
        env=os.environ | {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing_hooks.py"))},
        capture_output=True,
        text=True,
        check=False,
    )
    print(run.stdout)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "A request crashed" not in stack.log.read_text()
    return run.stdout


@pytest.mark.parametrize(
    ("phases", "examples"), [("examples,coverage,fuzzing", 30), ("stateful", 150)]
)
def test_no_5xx_and_no_answer_outside_the_schema(stack, phases, examples):
    left_out = [f"--exclude-operation-id={name}" for name in (*SIGNING_OUT, *ENDLESS)]
    output = schemathesis(stack, f"--phases={phases}", f"--max-examples={examples}", *left_out)
    assert int(re.search(r"(\d+) generated", output)[1]) > 300


@pytest.mark.parametrize("operation", SIGNING_OUT)
def test_signing_out(stack, operation):
    output = schemathesis(stack, "--phases=coverage,fuzzing", f"--include-operation-id={operation}")
    assert "Tested: 1" in output
