"""The link in a mail that turns `turn_mail` off, with no need to sign in."""

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts.models import Account
from config.api.problems import invalid


def link_for(account: Account) -> str:
    return f"{settings.PUBLIC_URL}/unsubscribe?token={_token(account)}"


def headers_for(account: Account) -> dict[str, str]:
    """Return the headers with which a mail app offers one-click unsubscribing (RFC 8058)."""
    return {
        "List-Unsubscribe": f"<{link_for(account)}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }


def unsubscribe(token: str) -> None:
    """Turn the mail off. A token works for as long as the account keeps the address."""
    account = Account.objects.named(token.partition(".")[0])
    if not (account and constant_time_compare(token, _token(account))):
        detail = _(
            "This link is cut short, or was sent to an address that the account no longer has."
        )
        raise invalid("token", detail, "invalid_token")
    Account.objects.filter(id=account.id).update(turn_mail=False)


def _token(account: Account) -> str:
    proof = salted_hmac("unsubscribe", f"{account.id} {account.email}", algorithm="sha256")
    return f"{account.id.hex}.{proof.hexdigest()[:32]}"
