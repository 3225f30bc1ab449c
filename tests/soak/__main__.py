"""`make soak`: a club plays while its stack is killed, frozen and restarted at random."""

import argparse
import shutil
import sys
import time

from tqdm import tqdm

from tests.benchmarks.bench import KEPT
from tests.soak.site import running_site

# Postgres then confirms a commit before it is on disk, and loses it when it is killed.
PLANTED = (
    "ALTER SYSTEM SET synchronous_commit = off",
    "ALTER SYSTEM SET wal_writer_delay = '10s'",
    "SELECT pg_reload_conf()",
)
COUNTS = {
    "games": "games_game",
    "notices": "notices_notice",
    "matches": "games_game WHERE state -> 'source' ->> 'kind' = 'match'",
    "contests closed": "contests_contest WHERE closed_at IS NOT NULL",
    "house rules": "house_rules_houseruleset",
    "sheets": "sheets_sheet",
    "club results": "clubs_result",
    "brackets decided": "clubs_bracket WHERE winner_seed IS NOT NULL",
    "merges": "accounts_merge",
    "sanctions": "moderation_sanction",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--faults", type=int, default=300, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--plant", action="store_true", help="make commits unsafe, to be caught")
    chosen = parser.parse_args()
    started, log = time.monotonic(), KEPT / "soak.log"
    with running_site(chosen.seed, KEPT / "tables", "2g") as site, tqdm(total=chosen.faults) as bar:
        for statement in PLANTED * chosen.plant:
            site.stack.sql(statement)
        try:
            found = site.soak(chosen.faults, lambda _: bar.update())
        finally:
            shutil.copy(site.stack.log, log)
        if found:
            dump = KEPT / "soak.dump"
            site.stack.run("backup", "--overwrite", dump).check_returncode()
            print(f"To look into what was found, restore {dump}.")
        counts = {n: site.stack.sql(f"SELECT count(*) FROM {t}")[0][0] for n, t in COUNTS.items()}
    for name, count in [*sorted(site.struck.items()), *site.tally().items(), *counts.items()]:
        print(f"{name:<24}{count:>8,}")
    minutes = (time.monotonic() - started) / 60
    print(*found, f"Found wrong in {minutes:.0f} minutes: {len(found)}. Log: {log}", sep="\n")
    sys.exit(bool(found))
