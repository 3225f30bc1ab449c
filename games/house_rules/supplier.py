"""Supply the tables of house rules to `games.projections.tables`."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.db.models import Q

from games.house_rules import storage
from games.house_rules.cost import is_costly
from games.house_rules.models import Build, HouseRuleset, SolverFile
from games.projections.tables import Wanted, tables
from games.rules import RULESETS
from games.rules.ruleset import Ruleset
from games.solver.spreads import Spreads
from games.solver.tables import Table


class TableSupplier:
    def table(self, ruleset: Ruleset, loaded_dice: bool) -> Table | None:
        read = partial(tables().get, ruleset, loaded_dice)
        return storage.load(Wanted(ruleset, loaded_dice), read)

    def spreads(self, table: Table) -> Spreads | None:
        wanted = Wanted(table.ruleset, table.loaded_dice, spreads=True)
        return storage.load(wanted, partial(tables().spreads, table))

    def is_built(self, wanted: Wanted) -> bool:
        return storage.stored(wanted).exists()

    def solved(self) -> Q:
        built_in = [ruleset.digest for ruleset in RULESETS.values()]
        matching = Q(ruleset__in=HouseRuleset.objects.filter(digest__in=built_in).values("id"))
        for loaded_dice in (False, True):
            files = SolverFile.objects.filter(loaded_dice=loaded_dice, spreads=False)
            ids = HouseRuleset.objects.filter(digest__in=files.values("digest")).values("id")
            matching |= Q(loaded_dice=loaded_dice, ruleset__in=ids)
        return matching

    def order(self, wanted: Wanted, requester: UUID | None, admit: Callable[[], None]) -> None:
        fields = storage.key_of(wanted) | {"requester": requester or Build.SITE}
        if not (Build.objects.filter(**fields).exists() or self.is_built(wanted)):
            admit()
            build = Build(**fields, costly=is_costly(wanted))
            Build.objects.bulk_create([build], ignore_conflicts=True)
