from collections.abc import Collection
from uuid import UUID

from accounts.models import Account
from accounts.personal_data import erases, exports, keeps_guests, named_in
from accounts.tokens import Caller
from config.sql import lock_rows
from games.api.rulesets import Ruleset, present
from games.house_rules import library
from games.house_rules.models import NEUTRAL_NAME, Build, HouseRuleset


@exports("rulesets", Ruleset)
def _rulesets(me: Caller) -> list[Ruleset]:
    return list(map(present, library.entries(library.owned_by(me.pk), hide_banned=False)))


@erases
def _erase(account: Account) -> None:
    """Erase what the owner wrote. The rules stay, because other people's games use them."""
    owned = lock_rows(library.owned_by(account.id))
    owned.update(owner=None, name=NEUTRAL_NAME, description="", labels={})
    Build.cancel(account.id)


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    return named_in(HouseRuleset.objects.all(), "owner", guest_ids)
