"""Turn a file into a grid of text, in a process of its own.

A file can make the libraries that read it take seconds of work, or a great deal of memory. In
another process that work has hard limits, and it never holds the web process's interpreter lock,
which moves need. It runs at the usual priority, since a lower one would starve it on a busy host.
"""

import io
import os
import subprocess
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import msgspec
from django.utils.translation import gettext as _

from config.api.problems import Problem, invalid
from config.commands import PYTHON
from games.sheets.importing import headings
from games.sheets.importing.grid import Failure, Grid
from games.translating import translate

MAX_FILE_BYTES = 2 * 1024**2
MAX_UNPACKED_BYTES = 20 * 1024**2
MAX_WAIT_SECONDS = 50  # The program limits its own CPU time, so only a busy host comes to this.

_PROGRAM = (*PYTHON, "-m", "games.sheets.importing.spreadsheet")
# openpyxl loads numpy, which would start a thread and take memory for each core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}

_decode = msgspec.msgpack.Decoder(Grid | Failure).decode


def unpack(content: bytes) -> Grid:
    """Return the file's cells, or raise a 400 or a 413."""
    if not content.strip():
        raise invalid("file", _("Send a CSV or xlsx file as the request's body."), "required")
    _require_small_when_unpacked(content)
    result: Grid | Failure = _decode(_run_program(content))
    if isinstance(result, Failure):
        raise invalid("file", translate(result.detail), result.code)
    return result


def _require_small_when_unpacked(content: bytes) -> None:
    """Add up the sizes that an archive states. Python's `zipfile` never unpacks more than those."""
    with (
        suppress(
            BadZipFile, NotImplementedError, ValueError
        ),  # The program refuses what is damaged.
        ZipFile(io.BytesIO(content)) as archive,
    ):
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            detail = _("An xlsx file may unpack to {most} MiB at most.").format(
                most=MAX_UNPACKED_BYTES // 1024**2
            )
            raise Problem(413, "body_too_large", detail)


def _run_program(content: bytes) -> bytes:
    try:
        program = subprocess.run(
            [*_PROGRAM, msgspec.json.encode(headings.required())],
            input=content,
            capture_output=True,
            timeout=MAX_WAIT_SECONDS,
            env=os.environ | _ONE_THREAD,
            check=False,
        )
    except subprocess.TimeoutExpired:
        detail = _("The server is too busy to read this file now. Try again later.")
        raise Problem(503, "import_busy", detail, retry_after=60) from None
    if program.returncode:
        raise RuntimeError(f"The program that reads files failed: {program.stderr[-2000:]!r}")
    return program.stdout
