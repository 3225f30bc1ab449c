"""Check the database, the broker and the mail server before a service starts.

A wrong address stops the start with a one-line message. A problem that will only matter later is
logged as a warning, and the service starts.
"""

import logging
from contextlib import suppress

import psycopg

from config.environment import Environment
from config.errors import StartupError
from config.stack.binaries import OLDEST, client_bin
from config.stack.probing import probe, shortcomings

logger = logging.getLogger(__name__)


def require_database(env: Environment) -> None:
    urls = {"DATABASE_URL": env.main_url, "DATABASE_DIRECT_URL": env.direct_url}
    warnings: set[str] = set()
    for name, url in urls.items():
        try:
            with probe(url) as connection:
                major = connection.info.server_version // 10_000
                with suppress(
                    psycopg.errors.InsufficientPrivilege
                ):  # A host may hide the catalogs.
                    warnings.update(shortcomings(connection, env))
        except psycopg.Error as error:
            if not env.database_url:
                raise StartupError(
                    "DATABASE_URL is missing, and the private cluster is not running."
                ) from None
            raise unusable("database", name, error) from None
        if major < OLDEST:
            raise StartupError(f"{name} leads to PostgreSQL {major}; {OLDEST} or later is needed.")
    for warning in sorted(warnings):
        logger.warning(warning)


def require_broker(env: Environment) -> None:
    from config.celery import app

    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except Exception as error:  # each transport has errors of its own
        if not (env.broker_url and "CERTIFICATE_VERIFY_FAILED" in str(error)):
            name = "CELERY_BROKER_URL" if env.broker_url else "DATABASE_URL"
            raise unusable("broker", name, error) from None
        logger.warning(
            "The broker's certificate is not trusted, so bots, clocks, leaderboards and mail "
            "will wait (%s). In CELERY_BROKER_URL, use the name on the certificate, and add "
            "?ssl_ca_certs=FILE to trust its issuer, or ?ssl_cert_reqs=none to check nothing.",
            error,
        )


def check_mail(env: Environment) -> None:
    from django.core.mail import get_connection

    if not env.smtp_url:
        return
    if not env.public_url:
        logger.warning("Links in mail will lead to %s: set ROLLBOOK_PUBLIC_URL.", env.local_url)
    try:
        with get_connection(timeout=5):
            pass
    except (OSError, ValueError) as error:  # SMTP's errors are OSErrors
        logger.warning("Mail cannot be sent: check ROLLBOOK_SMTP_URL (%s).", error)


def check_backup_programs(env: Environment) -> None:
    """Warn now if `rollbook backup` cannot work, instead of on the day that it is needed."""
    with probe(env.direct_url) as connection:
        major = connection.info.server_version // 10_000
    try:
        client_bin(env.postgres_bin, major)
    except StartupError as error:
        logger.warning("`rollbook backup` will fail here. %s", error)


def prepare(env: Environment) -> None:
    """Run the checks and migrate. `rollbook up` does this before it starts the services."""
    import django
    from django.core.management import call_command
    from django.db import DatabaseError

    require_database(env)
    check_backup_programs(env)
    require_broker(env)
    django.setup()
    check_mail(env)
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise unusable("database", "DATABASE_URL", error) from None


def unusable(what: str, setting: str, error: Exception) -> StartupError:
    cause = str(error).strip().partition("\n")[0]
    return StartupError(f"The {what} cannot be used: check {setting} ({cause}).")
