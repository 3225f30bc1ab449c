"""Order the tables that background work is waiting for, and review the games that have one."""

from uuid import UUID

from django.db.models import Max, QuerySet

from games.house_rules.models import Build, HouseRuleset
from games.models import DueReview, Game
from games.projections import reviews, rulesets
from games.projections.tables import order_table, solved_house_rules, table_of
from games.services.bots import waiting_for_table

VARIANTS_A_SWEEP = 10


def waiting_bots() -> QuerySet[Game]:
    return Game.objects.filter(waiting_for_table())


def order_for_bots() -> None:
    """Order a table for each player whose games wait for one, the longest waiting first.

    A player who already has a table queued gets their next when it is done. Spreads do not count,
    since they may wait for long. A build that has failed is left to its retries.
    """
    queued = Build.objects.filter(error="", spreads=False).values_list("requester", flat=True)
    games = waiting_bots().exclude(state__creator_id__in=[str(each) for each in set(queued)])
    failed = Build.objects.filter(spreads=False).exclude(error="").values("digest")
    games = games.exclude(ruleset__in=HouseRuleset.objects.filter(digest__in=failed).values("id"))
    one_each = games.order_by("state__creator_id", "last_event_at").distinct("state__creator_id")
    for id, loaded_dice, creator in one_each.values_list(
        "ruleset", "loaded_dice", "state__creator_id"
    ):
        if ruleset := rulesets.find(id):
            order_table(ruleset, loaded_dice, UUID(creator))


def unsolved_listed() -> QuerySet[DueReview]:
    """Return the reviews of listed rulesets that wait for a table. Others wait to be asked for."""
    listed = HouseRuleset.objects.filter(listed=True).values("id")
    return DueReview.objects.filter(ruleset__in=listed).exclude(solved_house_rules())


def order_for_reviews() -> None:
    for id, loaded_dice in unsolved_listed().values_list("ruleset", "loaded_dice").distinct():
        order_table(rulesets.get(id), loaded_dice, None)


def reviewable() -> QuerySet[DueReview]:
    return reviews.REVIEWS.waiting().filter(solved_house_rules())


def review_games(seconds: float = reviews.SECONDS_A_SWEEP) -> None:
    """Review games on house rules, beginning with the rulesets that were played most recently."""
    variants = reviewable().values_list("ruleset", "loaded_dice").annotate(last=Max("position"))
    latest = variants.order_by("-last")[:VARIANTS_A_SWEEP]
    ready = [(id, dice) for id, dice, _ in latest if table_of(rulesets.get(id), dice)]
    reviews.review_variants(ready, seconds)
