"""Build the links between pages of the admin."""

from uuid import UUID

from django.contrib.admin.templatetags.admin_urls import admin_urlname
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.models import Account
from accounts.user_content import Reportable, reportables


def to_account(account: Account) -> str:
    return _link(str(account), reverse("admin:accounts_account_change", args=[account.id]))


def to_game(game_id: UUID) -> str:
    return _link(game_id.hex[:8], reverse("admin:games_game_changelist", query={"q": str(game_id)}))


def to_content(kind: Reportable, content_id: str, name: str) -> str:
    page = reverse(admin_urlname(kind.model._meta, SafeString("change")), args=[content_id])
    return format_html("{} {}", kind.noun, _link(name or content_id, page))


def about_player(account_id: UUID) -> str:
    player = str(account_id)
    return joined(
        _link("Games", reverse("admin:games_game_changelist", query={"player": player})),
        *(_to_owned(kind, player) for kind in reportables().values()),
        _link("Reports", reverse("admin:moderation_report_changelist", query={"q": player})),
        _link("Sanctions", reverse("admin:moderation_sanction_changelist", query={"q": player})),
        to_impose("Unrank", player=player),
        to_impose("Ban", player=player),
    )


def to_impose(kind: str, **subject: str) -> str:
    query = {"kind": kind.lower(), **subject}
    return _link(f"{kind}…", reverse("admin:moderation_sanction_add", query=query))


def joined(*links: str) -> str:
    return format_html_join(" · ", "{}", ((link,) for link in links))


def _to_owned(kind: Reportable, player: str) -> str:
    model = kind.model._meta
    page = reverse(admin_urlname(model, SafeString("changelist")), query={"q": player})
    return _link(str(model.verbose_name_plural).capitalize(), page)


def _link(text: str, url: str) -> str:
    return format_html('<a href="{}">{}</a>', url, text)
