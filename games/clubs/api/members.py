from collections.abc import Sequence
from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.idempotency import idempotent
from config.api.inputs import NoBody
from config.api.paging import Page, page_of
from config.api.schema import operation
from games.api.base import find_player
from games.clubs import linking, membership
from games.clubs.api import answers, base, examples, inputs, presenter
from games.clubs.api.base import KEY_REUSED, NOT_ADMIN, ClubsBaseView
from games.clubs.models import Member, Role

_A_MEMBER: dict[str, Any] = {"answer": answers.ClubMember, "example": examples.EXAMPLE_NAME_ONLY}


class MembersView(ClubsBaseView):
    @operation(
        "list_club_members",
        "List a club's members, in the order in which they joined",
        query=inputs.MembersQuery,
        answer=page_of(answers.ClubMember),
        example=Page([examples.EXAMPLE_MEMBER, examples.EXAMPLE_NAME_ONLY], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        query = inputs.MembersQuery.read(request)
        club = base.looking(request, id, query).club
        members = club.members.current()
        if query["former"]:
            members = club.members.exclude(id__in=members.values("id"))
        return base.page_by_time(request, query, members, ("joined_at", "id"), _present)

    @idempotent
    @operation(
        "add_club_member",
        "Add someone who has no account to a club",
        query=inputs.ClubQuery,
        body=inputs.NewClubMember,
        status=201,
        errors={403: NOT_ADMIN, 409: ["club_full"], **KEY_REUSED},
        **_A_MEMBER,
    )
    def post(self, request: Request, id: UUID) -> Response:
        with base.editing(request, id, Role.ADMIN) as visit:
            member = membership.add_by_name(visit, **inputs.NewClubMember.read(request))
            return base.created(request, _present([member])[0])


class MemberView(ClubsBaseView):
    @operation(
        "update_club_member",
        "Rename, promote, link or readmit a member",
        query=inputs.ClubQuery,
        body=inputs.ClubMemberChange,
        errors={403: [*NOT_ADMIN, "not_owner"], 409: ["last_owner", "club_full"]},
        **_A_MEMBER,
    )
    def patch(self, request: Request, id: UUID, member: str) -> Response:
        """`member` is a member's id, or `me`. Anyone can change their own name, or step down.

        Admins manage ordinary members, and only owners give roles. Linking with `player` folds the
        account's own membership into this one, with its results, and cannot be undone.
        """
        with base.editing(request, id, Role.MEMBER) as visit:
            row, change = base.member_named(visit, member), inputs.ClubMemberChange.read(request)
            if "removed" in change:
                membership.readmit(visit, row)
            if "name" in change:
                membership.rename(visit, row, change["name"])
            if "player" in change:
                linking.link(visit, row, find_player(request, change["player"]))
            if "role" in change:
                membership.set_role(visit, row, change["role"])
            return Response(_present([row])[0])

    @operation(
        "remove_club_member",
        "Leave a club, or remove a member",
        query=inputs.ClubQuery,
        status=204,
        errors={403: [*NOT_ADMIN, "not_owner"], 409: ["last_owner"]},
    )
    def delete(self, request: Request, id: UUID, member: str) -> Response:
        """`member` is a member's id, or `me`. Their results stay.

        If the last owner leaves, the longest-serving admin takes over, or else such a member.
        """
        with base.editing(request, id, Role.MEMBER) as visit:
            NoBody.read(request)
            membership.remove(visit, base.member_named(visit, member))
        return Response(status=204)


def _present(rows: Sequence[Member]) -> list[answers.ClubMember]:
    shown = presenter.members(row.id for row in rows)
    return [shown[row.id] for row in rows if row.id in shown]
