"""Turn a file into a grid of text, in a process of its own.

A file can make the libraries that read it take seconds of work, or a great deal of memory. In
another process that work has a low priority and hard limits, and it never holds the web process's
interpreter lock, which moves need.
"""

import io
import os
import subprocess
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import msgspec

from config.api.problems import Problem, invalid
from config.commands import PYTHON
from games.sheets.importing.grid import Failure, Grid

MAX_FILE_BYTES = 2 * 1024**2
MAX_UNPACKED_BYTES = 20 * 1024**2
MAX_SECONDS = 40
PRIORITY = 10

_PROGRAM = (*PYTHON, "-m", "games.sheets.importing.spreadsheet")
# openpyxl loads numpy, which would start a thread and take memory for each core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}

_decode = msgspec.msgpack.Decoder(Grid | Failure).decode


def unpack(content: bytes) -> Grid:
    """Return the file's cells, or raise a 400 or a 413."""
    if not content.strip():
        raise invalid("file", "Send a CSV or xlsx file as the request's body.", "required")
    _require_small_when_unpacked(content)
    result: Grid | Failure = _decode(_run_program(content))
    if isinstance(result, Failure):
        raise invalid("file", result.detail, result.code)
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
            detail = f"An xlsx file may unpack to {MAX_UNPACKED_BYTES // 1024**2} MiB at most."
            raise Problem(413, "body_too_large", detail)


def _run_program(content: bytes) -> bytes:
    with subprocess.Popen(
        _PROGRAM,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | _ONE_THREAD,
    ) as program:
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, program.pid, PRIORITY)
        try:
            output, errors = program.communicate(content, MAX_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()
            detail = (
                f"This file could not be read in {MAX_SECONDS} s; split it, or try again later."
            )
            raise invalid("file", detail, "too_large") from None
    if program.returncode:
        raise RuntimeError(f"The program that reads files failed: {errors.decode()[-2000:]}")
    return output
