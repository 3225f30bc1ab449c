"""The committed tree, installed far from the checkout, serves everything."""

import os
import pwd
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from config.stack.owner import others_can_enter
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
UV = (sys.executable, "-m", "uv", "--quiet")
NOBODY = "Nobody has this name."


def run(*command, cwd, **options):
    subprocess.run(command, cwd=cwd, check=True, umask=0o022, **options)


def break_gettext(folder):
    """Return a PATH on which gettext's programs all fail, whether or not they are installed."""
    folder.mkdir()
    for name in ("msgfmt", "msgmerge", "msguniq", "xgettext"):
        (folder / name).symlink_to(shutil.which("false"))
    return f"{folder}:{os.environ['PATH']}"


def from_a_wheel(clone):
    run(*UV, "build", cwd=clone)  # by way of the source archive, so that it is tried too
    [wheel] = clone.glob("dist/*.whl")
    return wheel


def from_git(clone):
    return f"git+{clone.as_uri()}"


def a_python_for_everyone():
    """One that an ordinary user can run, which the Python in root's home is not."""
    for name in (sys.executable, *(f"/usr/{local}bin/python3" for local in ("local/", ""))):
        python = Path(name).resolve()
        if python.exists() and others_can_enter(python.parent):
            recent = "import sys; sys.exit(sys.version_info < (3, 11))"
            if subprocess.run([python, "-c", recent], check=False).returncode == 0:
                return python
    return pytest.skip("No Python 3.11 or later is open to other users.")


@pytest.mark.parametrize(
    ("source", "ordinary_user"), [(from_a_wheel, True), (from_git, False)], ids=["wheel", "git"]
)
def test_an_installed_rollbook_serves_a_game_the_docs_and_the_client(
    source, ordinary_user, monkeypatch
):
    stack = Stack(ROLLBOOK_WEB_PROCESSES="1", PYTHONPATH="")
    clone, venv = stack.root / "clone", stack.root / "venv"
    python, become = sys.executable, {}
    try:
        stack.env["PATH"] = break_gettext(stack.root / "programs")
        monkeypatch.setenv("PATH", stack.env["PATH"])  # The build must do without them too.
        if ordinary_user and os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            python = a_python_for_everyone()
            become = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(stack.root, nobody.pw_uid, nobody.pw_gid)
            stack.env["HOME"] = str(stack.root)
        run("git", "clone", "--quiet", CHECKOUT, clone, cwd=stack.root)
        run(*UV, "venv", "--python", python, venv, cwd=stack.root)
        pinned = ("--constraint", clone / "requirements/run.txt", "--link-mode=copy")
        run(*UV, "pip", "install", "--python", venv, *pinned, source(clone), cwd=stack.root)
        shutil.rmtree(clone)
        stack.env.pop("PYTHONDONTWRITEBYTECODE", None)
        stack.env["ROLLBOOK_LOCALE_DIR"] = str(locale := stack.root / "locale")
        run(venv / "bin/rollbook", "translations", "it", cwd=stack.root, env=stack.env, **become)
        italian = locale / "it/LC_MESSAGES/django.po"
        italian.write_text(
            italian.read_text().replace(f'{NOBODY}"\nmsgstr "', f'{NOBODY}"\nmsgstr "Chi?')
        )

        stack.start([venv / "bin/rollbook", "up"], **become)

        api = stack.api().sign_up()
        total = api.play_out(api.create("hizee"))["seats"][0]["scorecard"]["total"]
        [entry] = eventually(lambda: api.read("/leaderboards/hizee")["results"])
        assert entry["value"] == total
        english, german, added = (
            api.get("/players/nobody", lang=lang).json()["detail"] for lang in ("en", "de", "it")
        )
        assert (english, added) == (NOBODY, "Chi?")
        assert german != english
        with httpx.Client(base_url=stack.url, trust_env=False, timeout=60) as browser:
            assert "/api/v1/games" in browser.get("/api/schema").raise_for_status().text
            for page in ("/", "/api/docs", "/admin/login/"):
                html = browser.get(page).raise_for_status().text
                assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', html)
                assert assets
                for asset in assets:
                    browser.get(asset).raise_for_status()
    finally:
        stack.remove()
