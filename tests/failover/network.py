"""A private network of hosts, each a network namespace. It has no route to anywhere else."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass

from tests.stack import eventually

INSIDE = "ROLLBOOK_IN_NAMESPACES"
NOBODYS_MAC = "02:00:00:00:00:ff"


@dataclass(frozen=True)
class Host:
    name: str
    address: str

    def ip(self, command):
        _run(f"ip {f'-n {self.name}' * (self is not SITE)} {command}")

    def start(self, user, *command, **options):
        """Run a program here, with this host's own folders in the places that Debian has them."""
        folders = {"/var/lib/postgresql": "data", "/var/lib/etcd": "etcd", "/run/postgresql": "run"}
        mounts = [f"mount --bind {self.disk}/{own} {place}" for place, own in folders.items()]
        as_user = f'exec setpriv --reuid {user} --regid {user} --clear-groups "$@"'
        script = " && ".join([*mounts, as_user])
        within = ["ip", "netns", "exec", self.name, "sh", "-c", script, "sh"]
        return subprocess.Popen([*within, *command], cwd="/", start_new_session=True, **options)

    @property
    def disk(self):
        return f"/run/{self.name}"

    def kill(self, *programs):
        """kill -9 these programs, or all that this host runs."""

        def strike():
            victims = [pid for pid in _run(f"ip netns pids {self.name}").split() if chosen(pid)]
            for pid in victims:
                with suppress(ProcessLookupError):
                    os.kill(int(pid), signal.SIGKILL)
            return victims

        def chosen(pid):
            with suppress(OSError), open(f"/proc/{pid}/comm") as name:  # noqa: PTH123
                return not programs or name.read().strip() in programs

        eventually(lambda: not strike())


SITE = Host("site", "10.0.0.1")  # This process, the web hosts and the workers.


def enter_namespaces():
    """Start this program again in namespaces of its own, so that it leaves nothing behind.

    The shell is their first process: it reaps orphans, and its end kills all that is left.
    """
    if not os.environ.get(INSIDE):
        unshare = ["unshare", "--net", "--pid", "--mount-proc", "--kill-child"]
        shell = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, *sys.orig_argv[1:]]
        sys.exit(subprocess.call([*unshare, *shell], env=os.environ | {INSIDE: "yes"}))


def build(hosts):
    assert os.environ.get(INSIDE), "This would change the machine's own network."
    for folder in ("/run", "/dev/shm"):  # Nothing outside sees these, and they end with us.
        _run(f"mount -t tmpfs tmpfs {folder}")
    _run("mkdir /run/postgresql /run/tmp")
    tempfile.tempdir = os.environ["TMPDIR"] = "/run/tmp"
    SITE.ip("link set lo up")
    SITE.ip("link add eth0 up address 02:00:00:00:00:01 type bridge")
    SITE.ip(f"address add {SITE.address}/24 dev eth0")
    for host in hosts:
        _run(f"ip netns add {host.name}")
        SITE.ip(f"link add {host.name} type veth peer name eth0 netns {host.name}")
        SITE.ip(f"link set {host.name} master eth0 up")
        host.ip(f"address add {host.address}/24 dev eth0")
        host.ip("link set eth0 up")
        host.ip("link set lo up")
        _run(f"install -d -o postgres {host.disk}/data {host.disk}/run")
        _run(f"install -d -o etcd {host.disk}/etcd")


def cut(host, others):
    """Lose every packet between them in silence, with no error to tell either side."""
    for sender, receiver in _both_ways(host, others):
        sender.ip(f"neighbour replace {receiver.address} lladdr {NOBODYS_MAC} dev eth0")


def mend(host, others):
    for sender, receiver in _both_ways(host, others):
        sender.ip(f"neighbour flush to {receiver.address} nud permanent")


def _both_ways(host, others):
    return [pair for other in others for pair in ((host, other), (other, host))]


def _run(command):
    return subprocess.check_output(command.split(), text=True)
