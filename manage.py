#!/usr/bin/env python3
"""The `rollbook` command, from a checkout."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    venv = Path(__file__).resolve().parent / ".venv"
    if sys.prefix == sys.base_prefix and venv.exists():  # use the packages that `make` installed
        os.execv(venv / "bin/python", [str(venv / "bin/python"), *sys.argv])

    from config.cli import main

    main()
