"""What a host's service manager and client programs do to Rollbook."""

import os
import shutil
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import trustme
from django.conf import settings

from config.environment import read_environment
from config.stack.preflight import check_backup_programs
from tests.stack import ROLLBOOK

UNIT = Path(__file__).parents[2] / "config/deploy/rollbook.service"
TLS_REQUEST = (8).to_bytes(4) + (80877103).to_bytes(4)
# Root can enter any folder, unless it gives up these capabilities.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--"]


def is_next_login_encrypted(server):
    """Play a Postgres that offers TLS, until a client sends its login."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    while True:
        with server.accept()[0] as client:
            if client.recv(8) != TLS_REQUEST:
                return False
            client.sendall(b"S")
            try:
                with context.wrap_socket(client, server_side=True) as encrypted:
                    return b"rollbook" in encrypted.recv(1000)
            except OSError:
                continue  # The client gave up on TLS, and may come back without it.


@pytest.mark.slow
@pytest.mark.parametrize(("command", "sslmode"), [("beat", "prefer"), ("migrate", "require")])
def test_tls_is_used_though_the_home_folder_is_closed(tmp_path, command, sslmode):
    if os.geteuid() == 0 and not shutil.which("setpriv"):
        pytest.skip("As root, this needs setpriv.")
    home = tmp_path / "home"
    home.mkdir(mode=0)  # This is what systemd's ProtectHome makes of /home.
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        server.settimeout(60)
        login = pool.submit(is_next_login_encrypted, server)
        login.add_done_callback(lambda _: server.close())
        address = f"127.0.0.1:{server.getsockname()[1]}"
        url = f"postgresql://rollbook@{address}/rollbook?sslmode={sslmode}&gssencmode=disable"
        subprocess.run(
            [*(AS_A_USER if os.geteuid() == 0 else []), *ROLLBOOK, command],
            env={**os.environ, "HOME": str(home), "DATABASE_URL": url},
            check=False,
        )
        assert login.result()


def test_the_unit_puts_home_where_it_does_not_hide_it():
    lines = set(UNIT.read_text().splitlines())
    assert {"StateDirectory=rollbook", "Environment=HOME=/var/lib/rollbook"} <= lines


def test_a_pg_dump_that_is_too_old_is_warned_of_at_the_start(db, tmp_path, caplog):
    variables = {"DATABASE_URL": settings.DATABASE_URL}
    check_backup_programs(read_environment({**os.environ, **variables}))
    assert caplog.messages == []
    (tmp_path / "pg_dump").write_text("#!/bin/sh\necho 'pg_dump (PostgreSQL) 13.4'\n")
    (tmp_path / "pg_dump").chmod(0o755)
    check_backup_programs(read_environment({**variables, "ROLLBOOK_POSTGRES_BIN": str(tmp_path)}))
    assert "`rollbook backup` will fail" in caplog.text
    assert "POSTGRES_VERSION=" in caplog.text
