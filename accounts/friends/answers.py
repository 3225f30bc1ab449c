from datetime import datetime
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import EXAMPLE_TIME, Player
from accounts.friends import models
from accounts.models import Account
from accounts.privacy import Place, Viewer


class Profile(Player):
    """A player's public profile. `hidden` and the names are as for any player.

    `relation` is how they relate to you: `sent` (you sent them a friend request), `received` (they
    sent you one), `friend`, `blocked` (you blocked them) or null.

    `available` is false for a banned or deleted account, which nobody can invite or befriend. It
    says nothing about blocks.
    """

    is_guest: bool
    created_at: datetime
    relation: str | None
    available: bool = True

    @classmethod
    def of(cls, account: Account, relations: dict[UUID, str]) -> "Profile":
        relation = relations.get(account.id)
        available = account.is_active and not account.deleted_at
        return cls(
            account.id, account.username, account.is_guest, account.created_at, relation, available
        ).loaded(account.shown_display_name, account.profile)


class Friend(Place):
    """A friend or a friend request.

    `state` is `sent` or `received` while the request is pending, and `friend` once it is accepted.

    `online` is whether a friend has a stream open. It is false for a request, and for a friend who
    has turned `show_online` off.
    """

    player: Player
    state: str
    online: bool = False

    def shows(self, player: Player, viewer: Viewer) -> bool:
        """Name someone who has asked or agreed to be friends. Asking them reveals nothing."""
        return self.state != models.Friendship.State.SENT

    @classmethod
    def of(cls, friendship: models.Friendship) -> "Friend":
        return cls(Player(friendship.other_id, friendship.other.username), friendship.state)


class Block(Struct):
    player: Player

    @classmethod
    def of(cls, block: models.Block) -> "Block":
        return cls(Player(block.other_id, block.other.username))


_BOB = Player(UUID("c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24"), "bob")
EXAMPLE_PROFILE = Profile(_BOB.id, _BOB.username, False, EXAMPLE_TIME, "friend")
EXAMPLE_FRIEND = Friend(_BOB, "sent")
EXAMPLE_BLOCK = Block(_BOB)
