import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils.text import slugify
from rest_framework.serializers import ValidationError

from config.api.errors import field_errors
from config.api.problems import Problem
from config.json_text import Unreadable, parse_json
from games.api.rulesets import Ruleset
from games.house_rules import inputs, services
from games.house_rules.library import ID
from games.house_rules.models import HouseRuleset
from games.rules.document import Rules

MAX_BYTES = 2**20


class Command(BaseCommand):
    help = (
        "Load house rules from a JSON file, list them for everyone, and print their id. Loading "
        "the same rules again updates their name, description and labels."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            help="a body for POST /rulesets, a saved ruleset, or just rules; - is standard input",
        )
        parser.add_argument("--id", help="by default the file's, or else made from the name")
        parser.add_argument("--name", help="by default the file's")
        parser.add_argument("--unlisted", action="store_true", help="do not list the ruleset")

    def handle(self, *args: Any, file: str, unlisted: bool, **options: Any) -> None:
        given = {field: options[field] for field in ("id", "name") if options[field]}
        try:
            terms = inputs.StoredRuleset.check(_as_body(_read(file)) | given, by_staff=True)
            terms |= {"id": terms.get("id") or _id_from(terms["name"]), "listed": not unlisted}
            _load(terms)
        except Unreadable as error:
            raise CommandError(f"{file} {error}.") from None
        except ValidationError as error:
            faults = (f"  {each.field}: {each.detail}" for each in field_errors(error.detail))
            raise CommandError("\n".join([f"{file} is not a valid ruleset.", *faults])) from None
        except Problem as error:
            raise CommandError(str(error)) from None
        self.stdout.write(terms["id"])


def _read(file: str) -> dict[str, Any]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as opened:
            raw = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise Unreadable("is over 1 MB, which is too large for a ruleset")
    return parse_json(raw)


def _as_body(data: dict[str, Any]) -> dict[str, Any]:
    if "boxes" in data and "rules" not in data:
        return {"rules": data}
    if "categories" in data:  # It was saved from the API, so it has fields that are generated.
        generated = {*Ruleset.__struct_fields__, "options"} - set(inputs.StoredRuleset().fields)
        return {name: value for name, value in data.items() if name not in generated}
    return data


def _id_from(name: str) -> str:
    if ID.fullmatch(id := slugify(name).replace("-", "_")):
        return id
    raise CommandError("No id can be made from this name. Choose one with --id.")


@transaction.atomic
def _load(terms: dict[str, Any]) -> None:
    row = HouseRuleset.objects.filter(id=terms["id"]).first()
    if row is None:
        services.create(None, **terms)
    elif msgspec.convert(row.rules, Rules) == terms.pop("rules"):
        texts = {"description": "", "labels": {}, **msgspec.to_builtins(terms)}
        services.update(row, **texts, retired=False)
    else:
        raise CommandError(
            f"The ruleset {row.id} has other rules, and rules never change. "
            "Choose a new id with --id."
        )
