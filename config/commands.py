"""The command lines that start Python, or Rollbook itself, in another process."""

import sys

# -P keeps the working folder off the import path, where another `config` could shadow this one.
PYTHON = (sys.executable, "-P")
ROLLBOOK = (*PYTHON, "-m", "config")
