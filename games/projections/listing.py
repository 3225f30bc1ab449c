"""Querysets and filters for finding games."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, UUIDField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts import contact
from games.engine.policy import SHARED_DICE
from games.engine.terms import Status, Visibility
from games.models import Disclosure, Game
from games.rules import RULESETS


def playable() -> QuerySet[Game]:
    """Return all games, except those of a built-in ruleset that this build does not have."""
    return Game.objects.filter(Q(ruleset__in=list(RULESETS)) | Q(state__has_key="rules"))


def is_playable(game: Game) -> bool:
    return game.ruleset in RULESETS or "rules" in game.state


def visible_to(viewer: UUID | None) -> QuerySet[Game]:
    """Return the games that the viewer may list, omitting lobbies that a block bars them from."""
    is_public = Q(visibility=Visibility.PUBLIC) | Q(Exists(_disclosure().filter(share_code="")))
    games = _with_source(playable()).filter(is_public | expecting(viewer))
    if viewer and (shunned := list(contact.kept_from(viewer))):
        theirs = Q(player_ids__overlap=shunned) | Q(invited_ids__overlap=shunned)
        games = games.exclude(Q(status=Status.WAITING) & theirs & ~expecting(viewer))
    return games


def sealed() -> QuerySet[Game]:
    """Return the sealed games that are yet to be disclosed. Not even staff may see them."""
    return _with_source(Game.objects.all()).filter(_is_still_sealed())


def unsealed() -> QuerySet[Game]:
    """Return every game, private ones too, except those that are still sealed."""
    return _with_source(playable()).exclude(_is_still_sealed())


def inheritable() -> QuerySet[Game]:
    """Return the games that can pass from a guest to an account: all that were never sealed."""
    return playable().exclude(_is_sealed())


def naming(account_id: UUID) -> Q:
    """Match the games whose events give this id a place. No index serves this."""
    has_seat = Q(state__contains={"seats": [{"account_id": str(account_id)}]})
    return has_seat | Q(state__contains={"creator_id": str(account_id)})


def seated(account_id: UUID | None) -> Q:
    return Q(player_ids__contains=[account_id]) if account_id else Q(pk__in=[])


def expecting(account_id: UUID | None) -> Q:
    return seated(account_id) | _invited(account_id)


def held_for(account_id: UUID) -> Q:
    return Q(status=Status.WAITING) & _invited(account_id)


def joinable_by(account_id: UUID | None) -> Q:
    open_to_all = Q(open_seats__gt=0) & ~seated(account_id)
    if account_id:
        # Exclude games whose invitation the account declined.
        open_to_all &= ~Q(state__contains={"seats": [{"account_id": str(account_id)}]})
    return Q(status=Status.WAITING) & (open_to_all | _invited(account_id))


def waiting_on(account_id: UUID) -> Q:
    return seated(account_id) & Q(status=Status.ACTIVE, turn_account_id=account_id)


def _is_sealed() -> Q:
    # This is `Game.policy` in SQL: shared dice imply a sealed game.
    return Q(state__dice_scheme=SHARED_DICE) | Q(
        state__contains={"recorded_policy": {"sealed": True}}
    )


def _is_still_sealed() -> Q:
    return _is_sealed() & ~Q(Exists(_disclosure()))


def _with_source(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.alias(source_id=Cast(KT("state__source__id"), UUIDField()))


def _disclosure() -> QuerySet[Disclosure]:
    return Disclosure.objects.filter(source_id=OuterRef("source_id"))


def _invited(account_id: UUID | None) -> Q:
    return Q(invited_ids__contains=[account_id]) if account_id else Q(pk__in=[])
