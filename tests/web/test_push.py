"""Web Push, from the offer to a tap on the notification. The push service is ours, on loopback."""

import json

import pytest
import trustme
from playwright.sync_api import expect

from tests.notices.receivers import Browser, Receiver
from tests.stack import Stack, eventually
from tests.web.installing import INSTALL_SECONDS

pytestmark = pytest.mark.slow

SHOWN = """async () => (await registration.getNotifications()).map((n) => [n.title, n.body])"""
# Safari keeps each notification's tag, but never replaces one by it.
AS_IN_SAFARI = """() => {
    const { showNotification, getNotifications } = ServiceWorkerRegistration.prototype;
    registration.showNotification = (title, options) =>
        showNotification.call(registration, title, { ...options, tag: options.tag + Date.now() });
    registration.getNotifications = async ({ tag = "" } = {}) =>
        (await getNotifications.call(registration)).filter((each) => each.tag.startsWith(tag));
}"""
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    event.waitUntil = (done) => done.catch(() => {}); // only a real tap may move the focus
    dispatchEvent(event);
}"""


@pytest.fixture
def browser(full_browser):
    return full_browser


@pytest.fixture
def site(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    trust = {"SSL_CERT_FILE": str(tmp_path / "authority.pem")}
    with Receiver(authority) as service, Stack(ROLLBOOK_PUSH_HOSTS=service.host, **trust) as stack:
        yield stack, service


def test_push_is_offered_while_waiting_and_its_notification_opens_the_game(site, visitor):
    stack, service = site
    api, rival, device = stack.api().as_guest(), stack.api().as_guest(), Browser(service.url)
    player = visitor(api, base_url=stack.url, service_workers="allow")
    page, context = player.page, player.page.context
    context.grant_permissions(["notifications"])
    page.add_init_script(
        f"""PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => {{
            localStorage.serverKey = applicationServerKey;
            return {json.dumps(device.subscription)};
        }}"""
    )
    expect(player.open("/").button("Notify me")).to_have_count(0)
    eventually(
        lambda: page.evaluate("navigator.serviceWorker.controller !== null"), INSTALL_SECONDS
    )
    game = api.create(seats="me open")
    player.open_game(game).press("Notify me")
    player.sees("Notifications are on")
    expect(player.button("Notify me")).to_have_count(0)
    device.server_key = page.evaluate("localStorage.serverKey")

    player.go("/rules")
    rival.do(game, "join")
    eventually(lambda: len(device.notices(service)) == 2)
    [worker], tools, registrations = context.service_workers, context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    worker.evaluate("Object.defineProperty(WindowClient.prototype, 'focused', { value: false }), 0")
    guest = f"Guest {rival.account['username'][6:10]}"
    words = {
        "game_started": f"Your game with {guest} has begun.",
        "your_turn": f"Your turn against {guest}.",
    }
    for count, notice in enumerate(device.notices(service) * 2):  # Each replaces the one before.
        if count == 2:
            worker.evaluate(AS_IN_SAFARI)
        target = {"origin": stack.url, "registrationId": registrations[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(notice)})
        shown = [["Rollbook", words[notice["kind"]]]]
        eventually(lambda shown=shown: worker.evaluate(SHOWN) == shown)
    worker.evaluate(TAP)
    page.wait_for_url(f"**/games/{game['id']}")
    assert worker.evaluate(SHOWN) == []

    player.go("/account").press("Turn off")
    player.sees("Notifications are off")
    assert stack.sql("SELECT FROM notices_pushsubscription") == []
    expect(
        player.go(f"/games/{api.create(seats='me open')['id']}").button("Notify me")
    ).to_be_hidden()
