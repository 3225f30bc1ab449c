from datetime import datetime
from uuid import UUID

from django.db.models import Max
from msgspec import Struct

from accounts.models import Account
from accounts.personal_data import erases, exports
from accounts.presence.models import Sighting
from accounts.tokens import Caller


class Presence(Struct):
    """When you were last seen at a place, such as a waiting game. It is kept for a few minutes.

    A `place_id` of all zeros means that you had a stream open.
    """

    place_id: UUID
    last_seen_at: datetime


@exports("presence", Presence)
def _presence(me: Caller) -> list[Presence]:
    places = Sighting.objects.filter(account_id=me.pk).values_list("place_id")
    return [Presence(*row) for row in places.annotate(last=Max("at")).order_by("-last")]


@erases
def _erase(account: Account) -> None:
    Sighting.objects.filter(account=account).delete()
