from django.apps import AppConfig


class HouseRulesConfig(AppConfig):
    name = "games.house_rules"
    verbose_name = "House rules"

    def ready(self) -> None:
        from games.house_rules.library import StoredRulesets
        from games.house_rules.supplier import TableSupplier
        from games.projections import rulesets, tables

        rulesets.attach(StoredRulesets())
        tables.attach(TableSupplier())
