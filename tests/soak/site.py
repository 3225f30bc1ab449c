"""A real stack, its receivers and its club, and the soak that they are put through."""

import tempfile
import threading
import time
import traceback
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random

import trustme

from tests.notices.receivers import SECRET, Browser, Receiver, verified
from tests.soak import checks, faults, pastimes
from tests.soak.members import PATIENCE, Member
from tests.stack import Stack, eventually

MEMBERS = 8  # of whom two are guests
MOVES_BETWEEN_FAULTS = 15
UNSETTLED = """
    SELECT 'a game to count' FROM games_outbox WHERE position IS NULL
    UNION SELECT 'a sanction' FROM config_job WHERE queue IN ('recounts', 'unrankings')
    UNION SELECT 'a milestone' FROM games_delivery
    UNION SELECT 'a dispatch' FROM notices_dispatch
    UNION SELECT 'a contest' FROM contests_contest WHERE day IS NULL AND closed_at IS NULL
    UNION SELECT 'an entrant' FROM config_job WHERE queue LIKE '%notices'
"""


class Webhook(Receiver):
    def __init__(self):
        super().__init__()
        self._ids, self._read = set(), 0

    def notice_ids(self):
        """Call it every few minutes at least, since a signature ages."""
        for request in self.got[self._read :]:
            self._read += 1
            if request.status < 300:
                self._ids.add(int(verified(request)["data"]["notice"]["id"]))
        return self._ids


class Site:
    def __init__(self, stack, webhook, push_service, seed):
        self.stack, self.webhook, self.push_service = stack, webhook, push_service
        self.rng, self.struck, self.mishaps = Random(seed), Counter(), []
        stack.sql(checks.WITNESSES)
        apis = [stack.api().as_guest() if n < 2 else stack.api().sign_up() for n in range(MEMBERS)]
        self.members = [Member(api, Random(self.rng.random())) for api in apis]
        self.browsers = {m: Browser(push_service.url).subscribe(m.api) for m in self.members}
        self.staff = Member(stack.api().sign_up("warden"), Random(self.rng.random()))
        stack.sql("UPDATE accounts_account SET is_staff = true WHERE username = 'warden'")

    @property
    def everyone(self):
        return [*self.members, self.staff, *self.staff.visitors]

    def tally(self):
        return sum((member.tally.copy() for member in self.everyone), Counter())

    def soak(self, fault_count, progress=lambda name: None):
        """Gives what was found wrong."""
        resting, leaving = threading.Event(), threading.Event()
        players = [_start(self._spend_time, each, resting) for each in (*self.members, self.staff)]
        for member in self.members:
            _start(member.follow_notices, leaving)
        try:
            for _ in range(fault_count):
                if self.rng.random() < 0.75:  # the rest fall on a stack that is still recovering
                    self._play_on()
                name = faults.strike(self, self.rng)
                self.struck[name] += 1
                self.webhook.notice_ids()
                progress(name)
            self._play_on()
            resting.set()
            for player in players:
                player.join()
            self._settle()
            return [*self.mishaps, *checks.findings(self)]
        finally:
            resting.set()
            leaving.set()

    def _spend_time(self, member, resting):
        pastime, pause = pastimes.spend_a_moment, 0.3
        if member is self.staff:
            pastime, pause = pastimes.moderate, 8
        others = [each for each in self.members if each is not member]
        while not resting.wait(pause):
            try:
                pastime(member, member.rng.choice(others))
            except Exception:
                self.mishaps.append(f"a player was stopped: {traceback.format_exc()}")

    def _play_on(self):
        goal = self.tally()["moves"] + MOVES_BETWEEN_FAULTS
        eventually(lambda: self.tally()["moves"] >= goal, PATIENCE)

    def _settle(self):
        """Until nothing is left for the worker to do. What never arrives is the checks' to name."""
        for member in self.members * 2:  # one's leaving can start another's game
            pastimes.resign_everything(member)
        with suppress(AssertionError):
            eventually(lambda: not self.stack.sql(UNSETTLED) and not self._unstreamed(), PATIENCE)
        self.mishaps += [f"work was left undone: {what}" for (what,) in self.stack.sql(UNSETTLED)]

    def _unstreamed(self):
        time.sleep(0.5)
        last = dict(
            self.stack.sql("SELECT account_id::text, max(id) FROM notices_notice GROUP BY 1")
        )
        return [m for m in self.members if last.get(m.id, 0) > max(m.streamed, default=0)]


@contextmanager
def running_site(seed, tables_folder):
    authority = trustme.CA()
    with ExitStack() as cleanup:
        pem = Path(cleanup.enter_context(tempfile.TemporaryDirectory())) / "authority.pem"
        authority.cert_pem.write_to_path(pem)
        webhook = cleanup.enter_context(Webhook())
        push_service = cleanup.enter_context(Receiver(authority))
        stack = Stack(
            ROLLBOOK_TABLES_DIR=str(tables_folder),
            ROLLBOOK_WEBHOOK_URL=webhook.url,
            ROLLBOOK_WEBHOOK_SECRET=SECRET,
            ROLLBOOK_PUSH_HOSTS=push_service.host,
            ROLLBOOK_LOG_LEVEL="warning",
            SSL_CERT_FILE=str(pem),
        )
        cleanup.enter_context(stack).run("solve", *pastimes.RULESETS).check_returncode()
        yield Site(stack, webhook, push_service, seed)


def _start(target, *arguments):
    thread = threading.Thread(target=target, args=arguments, daemon=True)
    thread.start()
    return thread
