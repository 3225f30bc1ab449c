"""The manual's recipes for files whose first rows give no hint of a column's type."""

import re
from uuid import uuid4

import duckdb
import polars

from games.api.exports.formats import FORMATS
from tests.exports import manual

MORE_THAN_DUCKDB_SAMPLES = 50_000


def test_a_column_that_starts_with_many_nulls_keeps_its_values(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    contest_id = uuid4()
    rows = [(100, None, None)] * MORE_THAN_DUCKDB_SAMPLES + [(100, contest_id, 35)]
    for extension in ("csv", "ndjson"):
        chunks = FORMATS[extension].file(["total", "contest_id", "flush"], [rows])
        (tmp_path / f"scorecards.{extension}").write_bytes(b"".join(chunks))

    blocks = re.findall(r"```python\n(.*?)```", manual.TEXT, re.DOTALL)
    [recipes] = [block for block in blocks if "sample_size" in block]
    for recipe in recipes.splitlines():
        table = eval(recipe, {"duckdb": duckdb, "polars": polars})
        frame = table if isinstance(table, polars.DataFrame) else table.pl()
        last = frame.row(-1, named=True)
        assert (str(last["contest_id"]), last["flush"]) == (str(contest_id), 35), recipe
