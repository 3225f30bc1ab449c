"""`make failover`: games go on while the primary of a Patroni cluster is killed or cut off."""

import argparse
import os
import shutil
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from tests.benchmarks.bench import KEPT
from tests.failover import checks, network
from tests.failover.faults import FAULTS
from tests.failover.site import start_site

COUNTS = {
    "games": "games_game",
    "moves": "games_event WHERE by = 'player' AND type IN ('dice_rolled', 'category_scored')",
    "turns extended": "games_event WHERE type = 'turn_extended'",
    "turns timed out": "games_event WHERE type = 'turn_timed_out'",
}


def options():
    parser = argparse.ArgumentParser(prog="make failover", description=__doc__)
    add = parser.add_argument
    add("--failovers", type=int, default=20, help="default: %(default)s")
    add("--faults", nargs="+", choices=FAULTS, default=FAULTS, help="default: each in turn")
    add("--tables", type=int, default=8, help="default: %(default)s")
    add("--logs", type=Path, default=KEPT / "failover", help="default: %(default)s")
    add("--untimed", action="store_true", help="allow a failover to take any time")
    add("--plant", action="store_true", help="make the standbys asynchronous, to be caught")
    return parser.parse_args()


def main(chosen):
    chosen.logs.mkdir(parents=True, exist_ok=True)
    for old in chosen.logs.glob("*.log"):
        old.unlink()
    started = time.monotonic()
    site = start_site(chosen.logs, chosen.tables, synchronous=not chosen.plant)
    os.environ["PGCONNECT_TIMEOUT"] = "2"  # for this process's own queries
    print(f"{'Seconds until':<14}{'promotion':>10}{'moves':>10}{'streams':>10}{'bots':>10}")
    for number, fault in enumerate(islice(cycle(chosen.faults), chosen.failovers), 1):
        took = site.fail_over(fault)
        times = (f"{s:>10.1f}" for s in (took.no_primary, took.moves, took.streams, took.bots))
        print(f"{number:>3} {fault:<10}", *times, sep="", flush=True)
    site.close()
    found = [*checks.findings(site), *([] if chosen.untimed else checks.timing(site))]
    for name, rows in COUNTS.items():
        print(f"{name:<16}{site.stack.sql(f'SELECT count(*) FROM {rows}')[0][0]:>8,}")
    seconds = time.monotonic() - started
    print(*found, f"Found wrong in {seconds:.0f} s: {len(found)}. Logs: {chosen.logs}", sep="\n")
    return bool(found)


if __name__ == "__main__":
    chosen = options()
    if os.geteuid() or not all(map(shutil.which, ["patroni", "etcd", "ip", "unshare"])):
        sys.exit("This needs root on Linux, and Debian's patroni, python3-etcd and etcd-server.")
    network.enter_namespaces()
    sys.exit(main(chosen))
