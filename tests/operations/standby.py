"""A real streaming standby of a test's own stack."""

import subprocess
from contextlib import ExitStack

import psutil
import psycopg

from config.data_folder import ROLE, DataFolder
from config.environment import read_environment
from config.stack.cluster import Cluster


class Standby:
    def __init__(self, stack):
        self._stack, self._running = stack, ExitStack()
        self.folder = DataFolder(stack.root / "standby")
        self.folder.path.mkdir()
        self.url = self.folder.database_url
        self._cluster = Cluster(self.folder, read_environment().postgres_bin)

    def copy(self):
        """Copy the stack's cluster, which has to be running."""
        primary = self._stack.data
        with (primary.cluster / "pg_hba.conf").open("a") as access:
            access.write(f"local replication {ROLE} trust\n")
        self._stack.sql("SELECT pg_reload_conf()")
        self._stack.sql("SELECT pg_create_physical_replication_slot('standby', true)")
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--slot=standby"]
        source = ["--dbname", primary.database_url, "--pgdata", self.folder.cluster]
        subprocess.run([self._cluster.bin / "pg_basebackup", *options, *source], check=True)
        owner = ["--reference", primary.cluster]
        subprocess.run(["chown", "-R", *owner, self.folder.cluster], check=True)
        with (self.folder.cluster / "postgresql.auto.conf").open("a") as settings:
            settings.write("log_statement = all\nmax_standby_streaming_delay = 0\n")

    def start(self):
        self._running.enter_context(self._cluster.running())

    def stop(self):
        self._running.close()

    def log(self):
        return self._cluster.log.read_text()

    def processes(self):
        pid = (self.folder.cluster / "postmaster.pid").read_text().split()[0]
        leader = psutil.Process(int(pid))
        return [leader, *leader.children()]

    def sql(self, statement):
        """Retry a statement that is cancelled, as any may be that is in the way of recovery."""
        while True:
            try:
                with psycopg.connect(self.url, autocommit=True) as connection:
                    cursor = connection.execute(statement)
                    return cursor.fetchall() if cursor.description is not None else None
            except psycopg.OperationalError as error:
                if "conflict with recovery" not in str(error):
                    raise
