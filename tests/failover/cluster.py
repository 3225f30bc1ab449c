"""Three database hosts under Patroni and etcd, set up from the files in config/deploy/patroni."""

import os
import re
from contextlib import suppress
from pathlib import Path

import httpx
import psycopg

from config.environment import read_environment
from config.stack.binaries import postgres_bin
from tests.failover import network
from tests.failover.network import Host
from tests.stack import eventually

DEPLOY = Path(__file__).parents[2] / "config/deploy/patroni"
HOSTS = [Host(f"db{n}", f"10.0.0.1{n}") for n in (1, 2, 3)]
PASSWORD = "for-this-private-network"
PATIENCE = 240  # seconds
STANDBYS = "SELECT sync_state FROM pg_stat_replication WHERE state = 'streaming'"


def filled_in(file, host=HOSTS[0]):
    """A shipped file, with its placeholders replaced as the guide says."""
    text = re.sub(r"\b[A-Z]+_PASSWORD\b", PASSWORD, (DEPLOY / file).read_text())
    text = text.replace("POSTGRES_BIN", str(postgres_bin(read_environment().postgres_bin)))
    return text.replace("THIS_NAME", host.name).replace("THIS_ADDRESS", host.address)


def variables(file, host=HOSTS[0]):
    return dict(re.findall(r"^(\w+)=(.*)", filled_in(file, host), re.MULTILINE))


def others(host):
    return [each for each in HOSTS if each != host]


def sql(host, statement, dbname="postgres"):
    options = {"dbname": dbname, "user": "postgres", "password": PASSWORD, "tcp_user_timeout": 5000}
    with psycopg.connect(host=host.address, autocommit=True, **options) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def primary_among(hosts):
    for host in hosts:
        with suppress(psycopg.OperationalError):
            if sql(host, "SELECT pg_is_in_recovery()") == [(False,)]:
                return host
    return None


class Cluster:
    def __init__(self, logs, synchronous=True):
        self._logs, self.synchronous, self._started = logs, synchronous, {}
        network.build(HOSTS)
        for host in HOSTS:
            settings = filled_in("patroni.yml", host)
            if not synchronous:
                settings = re.sub(r"(synchronous_mode\w*): true", r"\1: false", settings)
            Path(host.disk, "patroni.yml").write_text(settings)
        self.start_what_is_down()

    def create_database(self):
        primary = self.wait_until_whole()
        sql(primary, f"CREATE ROLE rollbook LOGIN PASSWORD '{PASSWORD}'")
        sql(primary, "CREATE DATABASE rollbook OWNER rollbook")

    def start_what_is_down(self):
        for host in HOSTS:
            self._start(host, "etcd", ["etcd"], variables("etcd.env", host))
            self._start(host, "postgres", ["patroni", f"{host.disk}/patroni.yml"], {})

    def wait_until_whole(self):
        """Wait until both standbys stream, and either may take over. Gives the primary."""

        def primary():
            self.start_what_is_down()  # as systemd would
            with suppress(httpx.HTTPError, psycopg.OperationalError, KeyError, ValueError):
                return self._primary_if_whole()

        return eventually(primary, PATIENCE, pause=0.5)

    def _primary_if_whole(self):
        answer = httpx.get(f"http://{HOSTS[0].address}:8008/cluster", trust_env=False, verify=False)
        members = answer.json()["members"]
        roles = {each["name"]: each["role"] for each in members}
        [primary] = [host for host in HOSTS if roles[host.name] == "leader"]
        role, state = ("sync_standby", "sync") if self.synchronous else ("replica", "async")
        is_whole = (
            all(roles[host.name] == role for host in others(primary))
            and len({each.get("timeline") for each in members}) == 1
            and sql(primary, STANDBYS) == [(state,), (state,)]
        )
        return is_whole and primary

    def _start(self, host, user, command, environment):
        running = self._started.get((host, user))
        if running is None or running.poll() is not None:
            with (self._logs / f"{host.name}-{command[0]}.log").open("ab") as log:
                environment |= {"PATH": os.environ["PATH"], "HOME": "/var/lib/postgresql"}
                options = {"env": environment, "stdout": log, "stderr": log}
                self._started[host, user] = host.start(user, *command, **options)
