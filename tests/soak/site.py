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

from tests.disks import mounted
from tests.notices.receivers import SECRET, Browser, Receiver, verified
from tests.soak import checks, faults, pastimes
from tests.soak.club import Club
from tests.soak.members import PATIENCE, Member
from tests.soak.studio import Studio
from tests.stack import Stack, eventually

MEMBERS = 8  # of whom two are guests, and one is the studio's user
MOVES_BETWEEN_FAULTS = 15
UNSETTLED = """
    SELECT 'a game to count' FROM games_outbox WHERE position IS NULL
    UNION SELECT 'a sanction' FROM config_job WHERE queue IN ('recounts', 'unrankings')
    UNION SELECT 'a milestone' FROM games_delivery
    UNION SELECT 'a dispatch' FROM notices_dispatch
    UNION SELECT 'a contest' FROM contests_contest WHERE day IS NULL AND closed_at IS NULL
    UNION SELECT 'an entrant' FROM config_job WHERE queue LIKE '%notices'
    UNION SELECT 'a club' FROM config_job WHERE queue IN ('club results', 'bracket checks')
        AND run_at <= now()
    UNION SELECT 'a merge' FROM config_job WHERE queue = 'merges' AND run_at <= now()
    UNION SELECT 'a change' FROM config_change WHERE position IS NULL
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
        self.studio = Studio(stack, Random(self.rng.random()))
        apis = [stack.api().as_guest(), stack.api().as_guest(), self.studio.sign_a_user_in()]
        apis += [stack.api().sign_up() for _ in range(MEMBERS - len(apis))]
        self.members = [Member(api, Random(self.rng.random())) for api in apis]
        self.browsers = {m: Browser(push_service.url).subscribe(m.api) for m in self.members}
        self.club = Club(self.members[-1], self.members)
        self.staff = Member(stack.api().sign_up("warden"), Random(self.rng.random()))
        stack.sql("UPDATE accounts_account SET is_staff = true WHERE username = 'warden'")
        # Once before any fault, so that even a short run has a sheet and a merge to check.
        self.club.keep_score(*self.members[:2])
        self.studio.merge_a_guest()

    @property
    def everyone(self):
        return [*self.members, self.staff, *self.staff.visitors, self.studio, *self.studio.visitors]

    def tally(self):
        return sum((member.tally.copy() for member in self.everyone), Counter())

    def soak(self, fault_count, progress=lambda name: None):
        """Gives what was found wrong."""
        resting, leaving = threading.Event(), threading.Event()
        routines = [
            *((member, self._play, 0.3) for member in self.members),
            (self.staff, pastimes.moderate, 8),
            (self.studio, self.studio.pass_time, 8),
        ]
        players = [_start(self._spend_time, *routine, resting) for routine in routines]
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

    def _play(self, member, other):
        pastimes.spend_a_moment(member, other)
        if member.rng.random() < 0.5:
            self.club.pass_time(member, other)

    def _spend_time(self, member, pastime, pause, resting):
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
def running_site(seed, tables_folder, disk_size="512m"):
    authority = trustme.CA()
    with ExitStack() as cleanup:
        pem = Path(cleanup.enter_context(tempfile.TemporaryDirectory())) / "authority.pem"
        authority.cert_pem.write_to_path(pem)
        webhook = cleanup.enter_context(Webhook())
        push_service = cleanup.enter_context(Receiver(authority))
        stack = Stack(
            "disk/data",
            ROLLBOOK_TABLES_DIR=str(tables_folder),
            ROLLBOOK_WEBHOOK_URL=webhook.url,
            ROLLBOOK_WEBHOOK_SECRET=SECRET,
            ROLLBOOK_PUSH_HOSTS=push_service.host,
            ROLLBOOK_LOG_LEVEL="warning",
            SSL_CERT_FILE=str(pem),
        )
        cleanup.callback(stack.remove)
        cleanup.enter_context(mounted(stack.data.path.parent, disk_size))
        cleanup.callback(stack.stop)
        stack.copy_migrated_cluster()
        stack.start()
        stack.run("solve", *pastimes.RULESETS).check_returncode()
        yield Site(stack, webhook, push_service, seed)


def _start(target, *arguments):
    thread = threading.Thread(target=target, args=arguments, daemon=True)
    thread.start()
    return thread
