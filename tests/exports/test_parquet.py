import io
import json
import subprocess
import sys
from datetime import datetime

import duckdb
import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest

from games.api.exports import parquet
from games.projections import aggregates, reviews
from tests.exports import manual
from tests.exports.test_exports import resigned_game, rows
from tests.solver.fixtures import solved
from tests.stats.ended import MONDAY, ended

TIMES = {"ended_at", "created_at", "started_at", "at", "last_event_at", "deadline"}


def typed(row):
    return {k: datetime.fromisoformat(v) if v and k in TIMES else v for k, v in row.items()}


def plain(value):
    if hasattr(value, "tolist"):
        return value.tolist()
    return None if pd.isna(value) else value


def test_every_file_loads_unchanged_in_pandas_polars_and_duckdb(ada, tables, tmp_path):
    solved(tables)
    game = ada.do(ada.create(seats="me local"), "roll")
    ada.play_out(ada.do(game, "roll", keep=[0, 3]))
    aggregates.drain()
    reviews.review_pending(60)
    resigned_game(ada, "=1", "中文")
    ended(ann=100, ben=200), ada.create()
    for name in manual.FILES:
        expected, file = list(map(typed, rows(ada, name))), tmp_path / f"{name}.parquet"
        file.write_bytes(ada.get(f"/exports/{file.name}").content)
        cursor = [] if name == "games_under_way" else ["cursor"]
        assert list(expected[0]) == [*manual.columns(name), *cursor]
        assert pl.read_parquet(file).to_dicts() == expected
        with duckdb.connect() as database:
            assert database.sql(f"FROM '{file}'").pl().to_dicts() == expected
        by_pandas = pd.read_parquet(file).to_dict("records")
        assert [{k: plain(v) for k, v in row.items()} for row in by_pandas] == expected
    kinds = pd.read_parquet(tmp_path / "scorecards.parquet").dtypes.astype(str)
    assert list(kinds[["ones", "won", "ended_at"]]) == ["Int32", "boolean", "datetime64[us, UTC]"]
    assert json.loads(pl.read_parquet(tmp_path / "decisions.parquet")["boxes"][0]) == {}


def test_an_empty_file_has_its_types(ada):
    frame = pl.read_parquet(ada.get("/exports/decisions.parquet").content)
    assert frame.is_empty()
    kinds = [frame.schema[name] for name in ("dice", "points_lost", "best_to_win", "contest_id")]
    assert kinds == [pl.List(pl.Int32), pl.Float64, pl.Boolean, pl.String]


def test_rows_are_sent_a_group_at_a_time_and_every_chunk_yields(monkeypatch):
    monkeypatch.setattr(parquet, "GROUP_BYTES", 3000)
    chunks = [[(100 * chunk + n, MONDAY) for n in range(100)] for chunk in range(5)]
    pieces = list(parquet.file({"n": "bigint", "at": "timestamp with time zone"}, [*chunks, []]))
    assert [len(piece) > 4 for piece in pieces] == [False, True, False, True, False, False, True]
    file = pq.ParquetFile(io.BytesIO(b"".join(pieces)))
    assert (file.num_row_groups, file.read()["n"].to_pylist()) == (3, list(range(500)))


@pytest.mark.slow
def test_pyarrow_is_not_loaded_until_it_is_needed():
    check = "import sys, config.urls; assert 'pyarrow' not in sys.modules"
    subprocess.run([sys.executable, "manage.py", "shell", "-c", check], check=True)
