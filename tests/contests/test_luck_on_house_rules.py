from unittest.mock import patch

from django.utils import timezone

from games.contests import par
from games.contests.luck import BEYOND_BELIEF, USUALLY_LUCKY, luck_of
from games.contests.models import Contest
from games.contests.screening import usually_lucky
from games.projections import rulesets
from games.solver.induction import solve
from games.solver.review import review
from tests.rules.documents import house
from tests.solver.fixtures import solved


def test_honest_play_is_not_suspected_where_most_rerolls_succeed():
    easy = [{"id": f"six{n}", "needs": [{"faces": [6]}], "points": 300} for n in range(6)]
    ruleset = house(*easy, order="up", rolls_per_turn=5)
    table, contest = solve(ruleset, False), Contest(ruleset=ruleset.id, starts_at=timezone.now())
    with patch.object(rulesets, "get", return_value=ruleset):
        usual = usually_lucky(contest, table)
        games = [par.play(contest, bytes([n]) * 32, table) for n in range(100, 120)]
    honest = luck_of(review(table, events)[0] for events in games)
    assert honest.chance < BEYOND_BELIEF < honest.chance_given(usual)


def test_the_built_in_rulesets_keep_their_standard(tables):
    assert usually_lucky(Contest(ruleset="lucky_dice"), solved(tables)) == USUALLY_LUCKY
