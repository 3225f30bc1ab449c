"""The queue of mail, against a real SMTP server that is slow, or refuses."""

import asyncio
import email
from datetime import timedelta

import pytest
import time_machine
from aiosmtpd.controller import Controller
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from accounts import mail, resets
from accounts.models import Account, Mail
from tests.accounts.test_password_resets import confirm
from tests.stack import free_port


class Server:
    def __init__(self):
        self.received, self.tries = [], 0
        self.answers = {"RCPT": "250 OK", "DATA": "250 OK", "QUIT": "221 Bye"}
        self.seconds_for, self.held = {}, set()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.tries += 1
        envelope.rcpt_tos.append(address)
        return self.answers["RCPT"]

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        [address] = envelope.rcpt_tos
        message = email.message_from_bytes(envelope.content)
        self.received.append((address, message.get_payload(decode=True).decode()))
        await asyncio.sleep(self.seconds_for.get(address, 0))
        while address in self.held:
            await asyncio.sleep(0.01)
        return self.answers["DATA"]

    async def handle_QUIT(self, server, session, envelope):  # noqa: N802
        await asyncio.sleep(self.seconds_for.get("QUIT", 0))
        return self.answers["QUIT"]


@pytest.fixture
def smtp(db, settings):
    controller = Controller(Server(), "127.0.0.1", free_port())
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", controller.port
    yield controller.handler
    controller.stop()


def ask(*addresses):
    for address in addresses:
        Account.objects.create(username=address.partition("@")[0], email=address)
        resets.request(address)


def send_over(minutes):
    for minute in range(0, minutes, 2):
        with time_machine.travel(timezone.now() + timedelta(minutes=minute)):
            mail.send_due()


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
@pytest.mark.parametrize(("answer", "tries"), [("550 ada@example.com?", 1), ("451 Later", 5)])
def test_only_a_passing_refusal_is_tried_again(smtp, caplog, step, answer, tries):
    smtp.answers[step] = answer
    ask("ada@example.com")
    send_over(minutes=10)
    assert smtp.tries == tries
    assert answer[:3] in caplog.text
    assert "ada@" not in caplog.text


def test_a_mail_that_arrives_though_it_timed_out_has_a_link_that_works(smtp, settings):
    settings.EMAIL_TIMEOUT, smtp.seconds_for["ada@example.com"] = 0.5, 5
    ask("ada@example.com")
    mail.send_due()
    assert confirm(smtp.received[0][1]).status_code == 204
    assert not Mail.objects.exists()


def test_a_mail_is_sent_once_however_the_goodbye_goes(smtp, settings):
    settings.EMAIL_TIMEOUT, smtp.seconds_for["QUIT"] = 0.5, 5
    ask("ada@example.com")
    send_over(minutes=10)
    assert len(smtp.received) == 1


def test_a_slow_mail_holds_up_no_other(smtp, monkeypatch):
    settled, settle = [], mail._settle

    def noting(sent, error):
        settled.append(sent.email)
        settle(sent, error)
        if len(settled) == 5:
            smtp.held.clear()

    monkeypatch.setattr(mail, "_settle", noting)
    smtp.held.add("slow@example.com")
    ask("slow@example.com", *(f"quick{number}@example.com" for number in range(5)))
    mail.send_due()
    assert (len(settled), settled[-1]) == (6, "slow@example.com")


@pytest.mark.parametrize(
    ("address", "recipients"),
    [("bob@straße.example", ["bob@xn--strae-oqa.example"]), ("bob@a\u200db.example", [])],
)
def test_mail_goes_to_the_domain_that_was_named_or_nowhere(smtp, address, recipients):
    ask(address)
    mail.send_due()
    assert [recipient for recipient, _ in smtp.received] == recipients
    assert not Mail.objects.exists()


def test_mail_bears_the_sites_name(db, settings, mailoutbox):
    settings.SITE_NAME = "Würfel {club}"
    ask("ada@example.com")
    mail.send_due()
    assert mailoutbox[0].subject == "Reset your Würfel {club} password"


@pytest.mark.slow
def test_requests_that_the_first_release_queued_are_sent(db, mailoutbox):
    first = ("accounts", "0001_initial")
    then = MigrationExecutor(connection).migrate([first]).apps
    for name in ("ada", "bob"):
        then.get_model("accounts.Account").objects.create(username=name, email=f"{name}@a.example")
        then.get_model("accounts.ResetRequest").objects.create(email=f"{name}@a.example")
    upgrade = MigrationExecutor(connection)
    upgrade.migrate(upgrade.loader.graph.leaf_nodes())
    resets.send_due()
    assert [confirm(sent.body).status_code for sent in mailoutbox] == [204, 204]
