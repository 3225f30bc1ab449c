"""File results with a club, and remove them. The caller has locked the club."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.names import person_key
from config.api.problems import Problem, invalid
from games.clubs import membership, names, recounts, tallies
from games.clubs.access import Visit
from games.clubs.counting import Roster, Seatings, store_seatings
from games.clubs.models import Club, Member, Removal, Result, Role
from games.services.results import Outcome, Reader

MAX_RESULTS = 50_000


class NameMatch(NamedTuple):
    """A name that some results of a batch have, and the member whom it is taken to mean."""

    name: str
    member_id: UUID | None
    results: int


class Batch(NamedTuple):
    filed: int
    skipped: int
    names: list[NameMatch]


def file(visit: Visit, reader: Reader, subject_id: UUID, members: Mapping[str, UUID]) -> None:
    """File one result. `members` says who its finishers with no account are, by their numbers."""
    club, roster = visit.club, Roster(visit.club.id)
    _require_trusted(visit, reader.rests_on_trust or bool(members))
    # Any admin can undo a removal, since none of the players may be one.
    removed = _removed(club, [subject_id]) if visit.me.is_admin else ()
    outcome = _own_outcomes(visit, reader, {"id": subject_id}, roster, also=removed)[subject_id]
    if club.results.filter(subject_id=subject_id).exists():
        raise Problem(409, "already_filed", _("This is filed with the club already."))
    if _barred(visit, [subject_id]):
        raise Problem(
            403, "not_admin", _("An admin removed this, so only an admin can file it again.")
        )
    _add(visit, reader, {subject_id: _by_number(club, roster, outcome, members)})


def file_batch(
    visit: Visit,
    reader: Reader,
    subject_ids: Sequence[UUID],
    given: Mapping[str, UUID],
    *,
    add_members: bool,
    dry_run: bool,
) -> Batch:
    """File the results that are not filed yet, matching their finishers to members by name.

    `given` says who is meant by names that are no member's.
    """
    club, roster = visit.club, Roster(visit.club.id)
    _require_trusted(visit, reader.rests_on_trust or bool(given))
    if add_members:
        visit.require(Role.ADMIN)
    _require_members(club, given, "names")
    fields = {f"ids.{index}": pk for index, pk in enumerate(subject_ids)}
    outcomes = _own_outcomes(visit, reader, fields, roster)
    filed = club.results.filter(subject_id__in=outcomes).values_list("subject_id", flat=True)
    skipped = {*filed, *_barred(visit, outcomes)}
    new = {pk: outcome for pk, outcome in outcomes.items() if pk not in skipped}
    named = [one.name for each in new.values() for one in roster.unmatched(each) if one.name]
    spellings = {person_key(name): name for name in reversed(named)}
    known = names.directory(club) | {person_key(name): pk for name, pk in given.items()}
    if add_members and not dry_run:
        strangers = {f"names.{name}": name for key, name in spellings.items() if key not in known}
        for member in membership.add_all_by_name(visit, strangers):
            known[person_key(member.name)] = member.id
    seatings = {pk: _by_name(roster, outcome, known) for pk, outcome in new.items()}
    if not dry_run:
        _add(visit, reader, seatings)
    counts = Counter(map(person_key, named)).most_common()
    matches = [NameMatch(spellings[key], known.get(key), results) for key, results in counts]
    return Batch(len(new), len(skipped), matches)


def reseat(club: Club, reader: Reader, result: Result, members: Mapping[str, UUID]) -> None:
    """Say afresh who a result's finishers with no account are."""
    roster = Roster(club.id)
    for outcome in reader.read([result.subject_id], roster.accounts.keys()).values():
        store_seatings({result.id: _by_number(club, roster, outcome, members)})
        recounts.count_soon(club.id, [result.id])


def remove(result: Result) -> None:
    places = list(result.places.all())
    names.forget_answers(result.club_id, result.subject_id)
    Removal.objects.get_or_create(club_id=result.club_id, subject_id=result.subject_id)
    result.delete()
    tallies.follow(result.club_id, places)


def _add(visit: Visit, reader: Reader, seatings: Mapping[UUID, Seatings]) -> None:
    club = visit.club
    if club.results.count() + len(seatings) > MAX_RESULTS:
        raise Problem(
            409,
            "too_many_results",
            # Translators: ":," puts commas between thousands, so leave it out if that is wrong.
            _("A club keeps up to {most:,} results.").format(most=MAX_RESULTS),
        )
    codes = {
        pk: each.invitation for pk, each in reader.preview(list(seatings), visit.viewer).items()
    }
    results = Result.objects.bulk_create(
        Result(club=club, kind=reader.kind, subject_id=pk, invitation=codes.get(pk, ""))
        for pk in seatings
    )
    store_seatings({result.id: seatings[result.subject_id] for result in results})
    recounts.count_soon(club.id, [result.id for result in results])


def _require_trusted(visit: Visit, rests_on_trust: bool) -> None:
    if rests_on_trust and not (visit.me.is_admin or visit.club.members_keep_score):
        detail = _("In this club only admins file score sheets, or say who sat in a seat.")
        raise Problem(403, "not_admin", detail)


def _barred(visit: Visit, subject_ids: Collection[UUID]) -> set[UUID]:
    """Return those of these that the caller may not file, because an admin has removed them."""
    return set() if visit.me.is_admin else _removed(visit.club, subject_ids)


def _removed(club: Club, subject_ids: Collection[UUID]) -> set[UUID]:
    removals = club.removals.filter(subject_id__in=subject_ids)
    return set(removals.values_list("subject_id", flat=True))


def _own_outcomes(
    visit: Visit,
    reader: Reader,
    fields: Mapping[str, UUID],
    roster: Roster,
    also: Collection[UUID] = (),
) -> dict[UUID, Outcome]:
    """Read the fields' results, and raise a 400 unless each is the caller's or in `also`."""
    assert visit.viewer
    own = set(reader.own(visit.viewer, list(fields.values())))
    own.update(also)
    outcomes = reader.read(own, roster.accounts.keys())
    for field, subject_id in fields.items():
        if subject_id not in own:
            detail = _("You have played in, kept or hosted nothing of this kind with this id.")
            raise invalid(field, detail, "unknown_result")
        if subject_id not in outcomes:
            detail = _("This cannot count by itself. For a contest's game, file the contest.")
            raise invalid(field, detail, "does_not_count")
    return outcomes


def _require_members(club: Club, mapping: Mapping[str, UUID], field: str) -> None:
    members = Member.objects.filter(club=club, id__in=mapping.values())
    known = set(members.values_list("id", flat=True))
    for name, member_id in mapping.items():
        if member_id not in known:
            raise invalid(f"{field}.{name}", _("The club has no such member."), "unknown_member")


def _by_number(
    club: Club, roster: Roster, outcome: Outcome, members: Mapping[str, UUID]
) -> Seatings:
    _require_members(club, members, "members")
    keys = {str(each.number): each.key for each in roster.unmatched(outcome)}
    seated, seatings = set(roster.by_account(outcome)), {}
    for number, member_id in members.items():
        field = f"members.{number}"
        if number not in keys:
            detail = _("No seat or player without an account has this number.")
            raise invalid(field, detail, "unknown_seat")
        if member_id in seated:
            raise invalid(field, _("This member is in another seat already."), "seated_twice")
        seated.add(member_id)
        seatings[keys[number]] = member_id
    return seatings


def _by_name(roster: Roster, outcome: Outcome, known: Mapping[str, UUID]) -> Seatings:
    seated, seatings = set(roster.by_account(outcome)), {}
    for finisher in roster.unmatched(outcome):
        if finisher.name and (member_id := known.get(person_key(finisher.name))):
            if member_id in seated:
                detail = _("{name} and another player of one result are the same member.").format(
                    name=finisher.name
                )
                raise invalid("names", detail, "seated_twice")
            seated.add(member_id)
            seatings[finisher.key] = member_id
    return seatings
