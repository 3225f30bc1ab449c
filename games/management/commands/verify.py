import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.json_text import Unreadable
from games.api.records import WrongSummary, verify_record
from games.engine.audit import WrongEvent

WRONG, UNREADABLE, NOT_OVER = 1, 2, 3
# The longest possible game, indented and in UTF-32, takes less than half of this.
MAX_BYTES = 32 * 1024 * 1024


class Command(BaseCommand):
    help = (
        "Check a saved game record's dice and scores, offline. Exits with 1 if something is wrong, "
        "2 if the file cannot be read, and 3 if the game's secret was not yet published."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="from GET /api/v1/games/{id}/record; - is standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            game = verify_record(_read(file))
        except Unreadable as error:
            raise CommandError(f"{file} {error}.", returncode=UNREADABLE) from None
        except (WrongEvent, WrongSummary) as error:
            raise CommandError(str(error), returncode=WRONG) from None
        if game.policy.script:
            self.stdout.write(
                "This is a test game with scripted dice, so it counts nowhere. "
                f"Dice that came from the script, and were not random: {game.script_used}."
            )
        if not game.secret:
            awaited = "contest closes" if game.policy.sealed else "game ends"
            raise CommandError(
                "The moves and scores so far are right, but the dice cannot be checked until the "
                f"{awaited} and its secret is published.",
                returncode=NOT_OVER,
            )
        totals = ", ".join(f"seat {seat.number}: {seat.card.total}" for seat in game.seats)
        self.stdout.write(f"Verified all {game.version} events of game {game.id} ({totals}).")
        self.stdout.write(f"Its commitment is {game.commitment}.")
        self.stdout.write(
            "A record is not signed, so this does not vouch for who played, when, or on what "
            "settings, nor that these legal moves are the ones that were chosen."
        )


def _read(file: str) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"is over {MAX_BYTES // 1024**2} MiB, which no game record is")
    return raw
