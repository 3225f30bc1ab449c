"""What is done to the stack. Each fault gives its name, or nothing if its victim was down."""

import signal
import time
from contextlib import suppress

import psutil

from tests.disks import filled
from tests.operations.processes import family, kill

SERVICES = ("web", "worker", "beat", "postgres")
LONGEST_FREEZE = 8  # seconds, which is past every timeout of a web process


def strike(site, rng):
    """One fault at random. Gives its name."""
    while True:
        [fault] = rng.choices(list(FAULTS), list(FAULTS.values()))
        if name := fault(site, rng):
            return name


def _victims(stack, rng):
    """A whole service, or one of its processes."""
    name = rng.choice(SERVICES)
    processes = stack.service(name)
    return name, processes and rng.choice([processes, [rng.choice(processes)]])


def kill_some(site, rng):
    name, victims = _victims(site.stack, rng)
    if victims:
        kill(victims)
    return victims and f"kill {name}"


def freeze_some(site, rng):
    name, victims = _victims(site.stack, rng)
    _signal(victims, signal.SIGSTOP)
    try:
        time.sleep(rng.random() ** 2 * LONGEST_FREEZE if victims else 0)
    finally:
        _signal(victims, signal.SIGCONT)
    return victims and f"freeze {name}"


def restart_a_service(site, rng):
    name = rng.choice(SERVICES)
    leaders = site.stack.service(name)[:1]
    _signal(leaders, signal.SIGINT if name == "postgres" else signal.SIGTERM)
    return leaders and f"restart {name}"


def kill_everything(site, _):
    kill(family(site.stack.process))
    site.stack.start()
    return "kill everything"


def restart_everything(site, _):
    site.stack.stop()
    site.stack.start()
    return "restart everything"


def fail_a_receiver(site, rng):
    receiver = rng.choice([site.webhook, site.push_service])
    receiver.status = 503
    time.sleep(1)
    receiver.status = 201
    return "fail a receiver"


def fill_the_disk(site, rng):
    disk = site.stack.data.path.parent
    if not disk.is_mount():
        return None
    with filled(disk):
        time.sleep(1 + rng.random() * LONGEST_FREEZE)
    return "fill the disk"


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


FAULTS = {
    kill_some: 44,
    freeze_some: 30,
    restart_a_service: 16,
    kill_everything: 3,
    restart_everything: 3,
    fail_a_receiver: 4,
    fill_the_disk: 4,
}
