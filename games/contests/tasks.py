from config.sweeps import every
from games.contests import announcing, closing, removing, screening
from games.contests.user_content import OF_BANNED_HOSTS


@every(0.5, when=closing.due)
def close_contests() -> None:
    closing.close_due()


@every(0.5, when=announcing.ANNOUNCEMENTS.waiting)
def tell_entrants() -> None:
    announcing.tell_entrants()


@every(5, when=screening.SCREENINGS.waiting)
def screen_contests() -> None:
    screening.SCREENINGS.drain(1)


@every(1, when=removing.BLOCKED.waiting)
def remove_blocked_entrants() -> None:
    removing.BLOCKED.drain(removing.BATCH)


@every(1, when=removing.REMOVED.waiting)
def finish_removing_entrants() -> None:
    removing.REMOVED.drain(removing.BATCH)


@every(1, when=OF_BANNED_HOSTS.waiting)
def stop_contests_of_banned_hosts() -> None:
    OF_BANNED_HOSTS.drain(10)
