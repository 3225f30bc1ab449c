"""A key's routes for its webhooks, and the admin's pages."""

import pytest

from accounts.keys import services as keys
from accounts.webhooks.models import Delivery, Webhook
from accounts.webhooks.sending import send_due
from tests.api_client import invalid_fields, ok, refused
from tests.keys.steps import key_client
from tests.moderation.conftest import admin, staff  # noqa: F401
from tests.racing import race
from tests.stats.ended import every_page
from tests.webhooks.steps import deliveries, happen, register

NOT_FOUND = (404, "not_found")


def test_the_secret_is_shown_once(key, receiver):
    made = [register(key, f"{receiver.url}/{n}", types=["game.ended"] * 2) for n in range(3)]
    assert len({each.pop("secret") for each in made}) == 3
    assert every_page(key, "/webhooks", limit=2) == made[::-1]
    assert key.read(f"/webhooks/{made[0]['id']}") == made[0]
    assert (made[0]["types"], made[0]["enabled"]) == (["game.ended"], True)


def test_a_key_reaches_only_its_own(key, receiver):
    webhook, other = register(key, receiver.url), key_client("read", "webhooks")
    own = register(other, receiver.url)
    happen()
    [delivery] = deliveries(key, webhook)
    at, retry = f"/webhooks/{webhook['id']}", f"deliveries/{delivery['id']}/retry"
    answers = [
        other.get(at),
        other.send("PATCH", at, {"enabled": False}),
        other.send("DELETE", at),
        other.get(f"{at}/deliveries"),
        other.post(f"{at}/{retry}"),
        other.post(f"/webhooks/{own['id']}/{retry}"),
    ]
    assert set(map(refused, answers)) == {NOT_FOUND}
    assert [each["id"] for each in other.read("/webhooks")["results"]] == [own["id"]]
    assert key.read(at)["enabled"]


@pytest.mark.django_db(transaction=True)
def test_a_key_has_ten_however_many_ask_at_once(key, receiver):
    made = [register(key, receiver.url) for _ in range(9)]
    race(*[lambda: key.post("/webhooks", {"url": receiver.url})] * 4)
    assert Webhook.objects.count() == 10
    assert refused(key.post("/webhooks", {"url": receiver.url})) == (409, "too_many_webhooks")
    assert key.send("DELETE", f"/webhooks/{made[0]['id']}").status_code == 204
    register(key, receiver.url)


@pytest.mark.parametrize(
    ("types", "field"), [([], "types"), ("game.ended", "types"), (["game.over"], "types.0")]
)
def test_bad_types_are_named(key, receiver, types, field):
    assert invalid_fields(key.post("/webhooks", {"url": receiver.url, "types": types})) == [field]


def test_deliveries_are_paged_and_filtered(key, receiver):
    webhook = register(key, receiver.url)
    happen(2), send_due(), happen()
    listed = every_page(key, f"/webhooks/{webhook['id']}/deliveries", limit=1)
    changes = key.read("/changes")["results"]
    assert [each["change_id"] for each in listed] == [each["id"] for each in changes][::-1]
    by_status = [deliveries(key, webhook, status=s) for s in ("pending", "delivered", "failed")]
    assert by_status == [listed[:1], listed[1:], []]


def test_a_retry_sends_a_delivered_change_again_once_for_each_key(key, receiver):
    webhook = register(key, receiver.url)
    happen(), send_due()
    retry = f"/webhooks/{webhook['id']}/deliveries/{deliveries(key, webhook)[0]['id']}/retry"
    for _ in range(2):
        assert ok(key.post(retry, headers={"Idempotency-Key": "k"}), 202)["status"] == "pending"
        send_due()
    first, second = ((each.headers["webhook-id"], each.body) for each in receiver.got)
    assert first == second
    ok(key.send("PATCH", f"/webhooks/{webhook['id']}", {"enabled": False}))
    assert refused(key.post(retry)) == (409, "webhook_disabled")


def test_the_admin_shows_and_mends_a_failing_webhook_but_hides_its_secret(key, receiver, admin):  # noqa: F811
    happen()  # the member of staff's own sign-up comes before the webhook
    webhook, receiver.status = register(key, f"{receiver.url}/<b>"), 503
    happen(), send_due()
    hooks, rows, row = (
        "/admin/webhooks/webhook/",
        "/admin/webhooks/delivery/",
        Delivery.objects.get(),
    )
    for page, shown in [
        (hooks, key.key_name),
        (f"{hooks}{webhook['id']}/change/", "/&lt;b&gt;"),
        (f"{rows}?webhook__id__exact={webhook['id']}", "status 503"),
        (f"{rows}{row.id}/change/", "503 after"),
    ]:
        text = admin.get(page).text
        assert shown in text
        assert webhook["secret"] not in text

    def act(action):
        admin.post(hooks, {"action": action, "_selected_action": webhook["id"]})
        return Webhook.objects.get().disabled_reason

    assert [act("switch_off"), act("switch_on")] == ["manual", ""]
    receiver.status = 200
    admin.post(rows, {"action": "try_again", "_selected_action": row.id})
    send_due()
    assert deliveries(key, webhook)[0]["status"] == "delivered"
    keys.revoke(key.key_id)
    assert act("switch_on") == "key_revoked"
    admin.post(f"{hooks}{webhook['id']}/delete/", {"post": "yes"})
    assert "0 deliveries" in admin.get(rows).text
