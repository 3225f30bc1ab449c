from config.sweeps import every
from games.contests import announcing, closing, screening


@every(0.5, when=closing.due)
def close_contests() -> None:
    closing.close_due()


@every(0.5, when=announcing.ANNOUNCEMENTS.waiting)
def tell_entrants() -> None:
    announcing.tell_entrants()


@every(5, when=screening.SCREENINGS.waiting)
def screen_contests() -> None:
    screening.SCREENINGS.drain(1)
