"""Measure the luck of a closed contest's leading entries, for staff to review."""

from collections.abc import Sequence

from config.models import Job
from config.queues.jobs import JobQueue
from games.contests import par
from games.contests.luck import USUALLY_LUCKY, luck_of, usual_share
from games.contests.models import Contest, Entry, Standing
from games.projections import rulesets
from games.projections.tables import order_table, table_of
from games.services import reading
from games.solver.review import review
from games.solver.sharing import is_house
from games.solver.table import Table

LEADERS = 100
_TRIAL_GAMES = 20


def screen(contest: Contest) -> bool:
    """Store the luck of the contest's leading entries, and its par if that is missing.

    Return False if the solver's table for it is not built yet.
    """
    if (ruleset := rulesets.find(contest.ruleset)) is None:
        return False
    if (table := table_of(ruleset, contest.loaded_dice)) is None:
        order_table(ruleset, contest.loaded_dice, contest.host_id)
        return False
    if contest.par_cards is None:  # The solver's table was not ready at the close.
        par.work_out(contest)
    usual = usually_lucky(contest, table)
    for standing in Standing.objects.filter(contest=contest).order_by("-total")[:LEADERS]:
        games = reading.events_of(standing.game_ids).values()
        luck = luck_of(review(table, events)[0] for events in games)
        entry = Entry.objects.filter(id=standing.entry_id)
        entry.update(**luck._asdict(), luck_chance=luck.chance_given(usual))
    SCREENINGS.queue().filter(subject_id=contest.id).delete()
    return True


def usually_lucky(contest: Contest, table: Table) -> float:
    """Return the share of turns in which an honest player's rerolls are lucky.

    House rules can have boxes that most rerolls make, so the perfect bot tries those rules out.
    """
    if not is_house(table.ruleset):
        return USUALLY_LUCKY
    games = (par.play(contest, bytes([n]) * 32, table) for n in range(_TRIAL_GAMES))
    return usual_share(luck_of(review(table, events)[0] for events in games))


def _screen_each(jobs: Sequence[Job]) -> list[Job]:
    return [job for job in jobs if not screen(Contest.objects.get(id=job.subject_id))]


SCREENINGS = JobQueue("contest screening", _screen_each)
