"""The manual's relay, run with the real firebase-admin against an FCM on loopback."""

import json
import os
import re
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from standardwebhooks import Webhook

from tests.notices.receivers import SECRET

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Message.token is deprecated")]

MANUAL = Path(__file__).parents[2] / "docs/notices.md"
GAME_ID = "3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642"
ERRORS = {  # By token: the HTTP status, Google's status, and FCM's own code.
    "unregistered": (404, "NOT_FOUND", "UNREGISTERED"),
    "another app's": (403, "PERMISSION_DENIED", "SENDER_ID_MISMATCH"),
    "malformed": (400, "INVALID_ARGUMENT", "INVALID_ARGUMENT"),
    "no APNs key": (401, "UNAUTHENTICATED", "THIRD_PARTY_AUTH_ERROR"),
    "throttled": (429, "RESOURCE_EXHAUSTED", "QUOTA_EXCEEDED"),
}


class FCM(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"]
        if message["token"] in ERRORS:
            code, status, own = ERRORS[message["token"]]
            detail = {"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError"}
            answer = {"error": {"status": status, "details": [{**detail, "errorCode": own}]}}
        else:
            self.server.delivered.append(message)
            code, answer = 200, {"name": "projects/dice/messages/1"}
        self.send_response(code)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def relay(monkeypatch):
    if os.environ.get("CI") != "true":
        pytest.importorskip("firebase_admin", reason="`make test-slow` installs it.")
    import firebase_admin
    from firebase_admin import credentials, messaging
    from google.auth.credentials import AnonymousCredentials

    class NoCredentials(credentials.Base):
        """Stand in for the default credentials, which would be looked for over the network."""

        def get_credential(self):
            return anonymous

    anonymous = AnonymousCredentials()
    anonymous.refresh = lambda request: None  # google-auth refreshes after a 401.
    app = firebase_admin.initialize_app(NoCredentials(), {"projectId": "dice"})
    monkeypatch.setattr(firebase_admin, "initialize_app", lambda: app)
    monkeypatch.setenv("ROLLBOOK_WEBHOOK_SECRET", SECRET)
    with ThreadingHTTPServer(("127.0.0.1", 0), FCM) as fcm:
        fcm.delivered, tokens = [], []
        url = f"http://127.0.0.1:{fcm.server_port}/{{0}}"
        monkeypatch.setattr(messaging._MessagingService, "FCM_URL", url)
        threading.Thread(target=fcm.serve_forever, args=[0.01], daemon=True).start()
        names = {"__name__": "relay", "tokens_of": lambda _: list(tokens), "forget": tokens.remove}
        exec(re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1], names)
        yield SimpleNamespace(client=names["app"].test_client(), tokens=tokens, fcm=fcm)
        fcm.shutdown()
    firebase_admin.delete_app(app)


def post(relay, *tokens):
    relay.tokens[:] = tokens
    notice, now = {"kind": "your_turn", "game_id": GAME_ID}, datetime.now(UTC)
    body = json.dumps({"data": {"account": {"id": "ada"}, "notice": notice}})
    headers = {
        "webhook-id": "msg_1",
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(SECRET).sign("msg_1", now, body),
    }
    return relay.client.post("/rollbook", data=body, headers=headers).status_code


def test_no_bad_token_makes_a_good_device_get_a_push_again(relay):
    assert post(relay, *ERRORS, "good") == 204
    [message] = relay.fcm.delivered
    assert message["apns"]["headers"]["apns-collapse-id"] == GAME_ID
    assert message["android"]["notification"]["tag"] == GAME_ID
    assert relay.tokens == ["malformed", "no APNs key", "throttled", "good"]


def test_a_retry_is_asked_for_only_if_it_could_help(relay):
    assert post(relay, "throttled") == 503
    assert post(relay, "malformed", "unregistered") == post(relay) == 204
    assert relay.client.post("/rollbook", data="{}").status_code == 401
