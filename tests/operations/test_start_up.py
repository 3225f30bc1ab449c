"""What stops a start, and how it is told."""

import re
import secrets
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection

from config.errors import StartupError
from config.stack import binaries
from tests.operations.processes import only_line
from tests.stack import Stack, free_port

MANUAL = Path(__file__).parents[2] / "docs/deployment.md"


@pytest.fixture
def stack():
    never_started = Stack()
    yield never_started
    never_started.remove()


def test_the_documented_production_settings_pass_check_deploy(stack):
    block = re.search(r"```ini\n# /etc/rollbook.env\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    documented = dict(line.split("=", 1) for line in block.splitlines())
    placeholders = [name for name, value in documented.items() if value == "RANDOM"]
    stack.env |= documented | dict.fromkeys(placeholders, secrets.token_urlsafe(48))

    result = stack.run("check", "--deploy", "--fail-level=DEBUG", ROLLBOOK_DATA_DIR=stack.root)

    assert result.stdout.startswith("System check identified no issues (0 silenced)"), result.stderr


def test_a_wrong_setting(stack):
    message = only_line(stack.run("up", ROLLBOOK_PORT="eighty"))
    assert message == "rollbook: ROLLBOOK_PORT must be a whole number from 1 to 65535."


def test_a_data_folder_that_is_a_file(stack):
    stack.data.path.touch()
    assert "set ROLLBOOK_DATA_DIR" in only_line(stack.run("up"))


def test_a_service_with_no_database(stack):
    assert "DATABASE_URL is missing" in only_line(stack.run("web"))


@pytest.mark.parametrize(
    "command",
    ["up", *(pytest.param(name, marks=pytest.mark.slow) for name in ("worker", "backup"))],
)
def test_a_database_that_does_not_answer(stack, command):
    url = f"postgresql://rollbook:hunter2@127.0.0.1:{free_port()}/rollbook"
    message = only_line(stack.run(command, DATABASE_URL=url, cwd=stack.root))
    assert "check DATABASE_URL" in message
    assert "hunter2" not in message


def test_a_broker_that_does_not_answer(stack, db):
    database = settings.DATABASE_URL.replace("/rollbook?", f"/{connection.settings_dict['NAME']}?")
    broker = f"redis://:hunter2@127.0.0.1:{free_port()}/0"
    message = only_line(stack.run("beat", DATABASE_URL=database, CELERY_BROKER_URL=broker))
    assert "check CELERY_BROKER_URL" in message
    assert "hunter2" not in message


def test_a_postgres_folder_that_holds_no_postgres(stack):
    message = only_line(stack.run("up", ROLLBOOK_POSTGRES_BIN=stack.root))
    assert "ROLLBOOK_POSTGRES_BIN must be" in message


def test_with_no_postgres_and_no_installer_the_command_to_run_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(binaries, "_INSTALLED", ())
    monkeypatch.setattr(binaries, "_fetched_dir", lambda: tmp_path)
    with pytest.raises(StartupError, match=r"is not installed\. Run: .* install postgresql"):
        binaries.postgres_bin()
