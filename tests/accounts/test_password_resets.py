import re
import socketserver
import threading
import time
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Mail
from accounts.resets import send_due
from tests.api_client import Api, invalid_fields
from tests.stack import Stack, eventually, free_port

NEW = "a larger straight"


@pytest.fixture
def ada(db):
    return Api().sign_up("ada", email="ada@example.com")


def ask(email="ADA@example.com"):
    response = Api().post("/password-resets", {"email": email})
    send_due()
    return response


def token_in(text):
    return re.search(r"/reset-password#([\w-]+)", text)[1]


def confirm(text, client=None):
    body = {"token": token_in(text), "new_password": NEW}
    return (client or Api()).post("/password-resets/confirm", body)


def test_a_token_names_its_account_until_it_is_used(ada, mailoutbox):
    ask()
    body = {"token": token_in(mailoutbox[0].body)}
    named = Api().post("/password-resets/check", body).json()
    assert (named["id"], named["username"]) == (ada.account["id"], "ada")
    assert confirm(mailoutbox[0].body).status_code == 204
    assert "token" in invalid_fields(Api().post("/password-resets/check", body))


def test_a_link_works_once_and_signs_out_every_device(ada, mailoutbox):
    ask()
    ask()
    assert mailoutbox[0].to == ["ada@example.com"]
    assert confirm(mailoutbox[0].body).status_code == 204
    assert ada.get("/me").status_code == 401
    assert Api().sign_in("ada", NEW).account == ada.account
    assert [invalid_fields(confirm(mail.body)) for mail in mailoutbox] == [["token"], ["token"]]


def test_a_link_expires(ada, mailoutbox):
    ask()
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert invalid_fields(confirm(mailoutbox[0].body)) == ["token"]


def test_a_link_dies_with_its_address(ada, mailoutbox):
    ask()
    ada.send("PATCH", "/me", {"email": "new@example.com"})
    assert invalid_fields(confirm(mailoutbox[0].body)) == ["token"]


def test_an_unknown_address_gets_the_same_answer(ada, mailoutbox):
    assert [(r.status_code, r.content) for r in (ask(), ask("who@example.com"))] == [(202, b"")] * 2
    assert (len(mailoutbox), Mail.objects.count()) == (1, 0)


def test_a_flood_of_requests_neither_fills_the_inbox_nor_locks_its_owner_out(ada, mailoutbox):
    for _ in range(6):
        ask()
    assert len(mailoutbox) == 3
    assert confirm(mailoutbox[0].body).status_code == 204


def test_mail_that_cannot_be_sent_is_tried_again(ada, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socketserver.TCPServer(("127.0.0.1", 0), socketserver.BaseRequestHandler) as hangs_up:
        settings.EMAIL_HOST, settings.EMAIL_PORT = hangs_up.server_address
        threading.Thread(target=hangs_up.handle_request).start()
        ask()
    settings.EMAIL_BACKEND = working
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        send_due()
    assert confirm(mailoutbox[0].body).status_code == 204


def test_without_smtp_the_worker_logs_the_mail(stack):
    client = stack.api().sign_up(email="logged@example.com")
    client.post("/password-resets", {"email": "logged@example.com"})
    line = eventually(lambda: re.search(r".*logged@example\.com.*", stack.log.read_text()))
    assert confirm(line[0], client).status_code == 204


@pytest.mark.slow
def test_the_worker_sends_one_mail_to_a_slow_smtp_server():
    from aiosmtpd.controller import Controller
    from aiosmtpd.handlers import Message

    received = []

    class Inbox(Message):
        def handle_message(self, message):
            time.sleep(11)  # as when it scans the mail first
            received.append(message)

    server = Controller(Inbox(), "127.0.0.1", free_port())
    server.start()
    smtp = {"ROLLBOOK_SMTP_URL": f"smtp://127.0.0.1:{server.port}"}
    with Stack(**smtp, ROLLBOOK_MAIL_FROM="dice@example.com") as stack:
        client = stack.api().sign_up(email="ada@example.com")
        client.post("/password-resets", {"email": "ada@example.com"})
        [mail] = eventually(lambda: received)
        text = mail.get_payload(decode=True).decode()
        assert (mail["From"], mail["To"]) == ("dice@example.com", "ada@example.com")
        eventually(lambda: not stack.sql("SELECT FROM accounts_mail"))
        assert token_in(text) not in stack.log.read_text()
        assert confirm(text, client).status_code == 204
    server.stop()
