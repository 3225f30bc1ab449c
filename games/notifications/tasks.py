from config.sweeps import every
from games.notifications import reminders

GAMES_AT_ONCE = 100


@every(1, when=reminders.CHECKS.waiting)
def remind_of_turns() -> None:
    reminders.CHECKS.drain(GAMES_AT_ONCE)
