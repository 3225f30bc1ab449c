"""Django's settings. What an operator may change comes from `config.environment`."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import django_stubs_ext
from corsheaders.defaults import default_headers
from psycopg.conninfo import conninfo_to_dict

from config import rate_limits
from config.environment import read_environment
from config.formats import as_host_header
from config.logs import logging_config
from config.postgres.bounded import TCP_LIMITS

django_stubs_ext.monkeypatch()
env = read_environment()

DEBUG = False
SECRET_KEY = env.secret_key or env.data.secret_key()
ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = True
LANGUAGE_CODE = "en"
# Those in config/locale. `config.languages` adds the host's own, from LOCALE_DIR.
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
LOCALE_DIR = env.locale_dir
LOGGING = logging_config(env.log_level)

# Each feature is an app with a `urls.py`. docs/python-api.md lists what else it may declare.
FEATURES = [
    "accounts.friends",
    "accounts.identities",
    "accounts.keys",
    "accounts.notices",
    "accounts.webhooks",
    "games.clubs",
    "games.contests",
    "games.house_rules",
    "games.matchmaking",
    "games.moderation",
    "games.notifications",
    "games.phrases",
    "games.sheets",
]

INSTALLED_APPS = [
    "config",
    "accounts",
    "accounts.presence",
    "accounts.second_factor",
    "games",
    *FEATURES,
    "accounts.admin_config.ThrottledAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_otp",
    "django_otp.plugins.otp_static",
    "django_otp.plugins.otp_totp",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "pgtrigger",
    "rest_framework",
]

MIDDLEWARE = [
    "config.middleware.observe",
    "config.languages.middleware.choose_language",
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.cors",
    "config.middleware.screen",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.api_short_cut",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.admin_middleware.Sessions",
    "django.middleware.csrf.CsrfViewMiddleware",
    "config.admin_middleware.Authentication",
    "config.admin_middleware.Messages",
    "accounts.second_factor.middleware.second_factor",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Static files are served straight from the packages, so `collectstatic` is not needed.
STATIC_URL = "/static/"
STATICFILES_DIRS = [Path(__file__).parent.parent / "games/web/static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

# Rollbook's own

SITE_NAME = env.site_name
TERMS_URL = env.terms_url
REFUSED_WORDS = env.refused_words
PUBLIC_URL = env.public_url or env.local_url
MAX_BODY_BYTES = 64 * 1024
MAX_HEAD_BYTES = 32 * 1024
GAME_LOCK_MS = 5000  # How long a write waits for the lock on its game's row.
EXPORTS_ARE_RESTRICTED = env.exports == "restricted"
MAX_STREAMS = env.max_streams
METRICS_TOKEN = env.metrics_token
SOLVER_TABLES_DIR = env.tables_dir
HOUSE_TABLES_BYTES = env.house_tables_mb * 10**6
RATE_LIMITS_ON = env.rate_limits
KEY_RATE_FACTOR = 100  # A key is allowed this many times each limit.
RATE_LIMITS = {**rate_limits.DEFAULTS, **env.changed_rate_limits}

# Database


def _database(url: str) -> dict[str, Any]:
    libpq = conninfo_to_dict(url)
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": libpq.pop("dbname", ""),
        "USER": libpq.pop("user", ""),
        "PASSWORD": libpq.pop("password", ""),
        "HOST": libpq.pop("host", ""),
        "PORT": libpq.pop("port", ""),
        # The server has a few long-lived threads, so each keeps its connection and no pool is
        # needed.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            **TCP_LIMITS,
            # This affects only `config.sql`, because the ORM's cursors cannot prepare statements.
            "prepare_threshold": 0,
            **libpq,
        },
    }


DATABASE_URL = env.main_url
DATABASE_DIRECT_URL = env.direct_url
DATABASES = {"default": _database(DATABASE_URL)}
if env.database_replica_url:
    DATABASES["replica"] = _database(env.database_replica_url) | {"ENGINE": "config.postgres"}
    DATABASE_ROUTERS = ["config.postgres.routing.Router"]
PGTRIGGER_INSTALL_ON_MIGRATE = False

# Accounts

AUTH_USER_MODEL = "accounts.Account"
PASSWORD_HASHERS = ["accounts.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
OIDC_PROVIDERS = env.oidc_providers
SIGN_UP_IS_OPEN = env.sign_up == "open"
PRUNE_GUESTS_DAYS = env.prune_guests_days  # 0 keeps them for ever.
SECOND_FACTOR_IS_REQUIRED = env.second_factor == "required"
OTP_TOTP_ISSUER = SITE_NAME

DEFAULT_FROM_EMAIL = env.mail_from or "rollbook@localhost"
if smtp := env.smtp_url:
    EMAIL_USE_SSL = smtp.scheme == "smtps"
    EMAIL_USE_TLS = smtp.scheme == "smtp+tls"
    EMAIL_HOST = smtp.hostname
    EMAIL_PORT = smtp.port or {"smtp": 25, "smtp+tls": 587, "smtps": 465}[smtp.scheme]
    EMAIL_HOST_USER = unquote(smtp.username or "")
    EMAIL_HOST_PASSWORD = unquote(smtp.password or "")
    EMAIL_TIMEOUT = 30  # Allow time for a server that scans a mail before accepting it.
else:
    EMAIL_BACKEND = "config.mail.LogBackend"

WEBHOOK_URL = env.webhook_url or ""
WEBHOOK_SECRET = env.webhook_secret or ""
WEBHOOK_ALLOW = env.webhook_allow
VAPID_KEY = env.vapid_key
PUSH_HOSTS = env.push_hosts
# Where a push service may complain.
PUSH_CONTACT = env.vapid_subject

# HTTP

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", as_host_header(env.host), *env.allowed_hosts]
if env.public_url:
    ALLOWED_HOSTS.append(as_host_header(urlsplit(env.public_url).hostname or ""))
elif env.listens_everywhere and not env.allowed_hosts:
    ALLOWED_HOSTS.append("*")

CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = env.https
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if env.https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.https

CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = "*" in env.cors_origins
CORS_ALLOWED_ORIGINS = [origin for origin in env.cors_origins if "*" not in origin]
CORS_ALLOWED_ORIGIN_REGEXES = [
    re.escape(origin).replace(r"\*", r"[\w.-]+") + r"\Z"
    for origin in env.cors_origins
    if "*" in origin
]
CORS_ALLOW_HEADERS = [
    *default_headers,
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = [
    "ETag",
    "Retry-After",
    "Idempotency-Key",
    "Content-Disposition",
    "Location",
    "X-Request-Id",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["config.api.media.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["config.api.media.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.api.media.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "config.api.schema.Schema",
    "EXCEPTION_HANDLER": "config.api.errors.handle_exception",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Rollbook",
    "DESCRIPTION": (
        "Five-dice scorecard games, with replays, reviews, stats and leaderboards. "
        "Later releases may add fields and string values, so let unknown ones pass.\n\n"
        "To get a token, try `POST /api/v1/accounts/guest`, or sign in with `POST /api/v1/tokens`. "
        "Then paste the answer's `token` under **Authorize**."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_ADD_EXPLICIT_BLANK_NULL_CHOICE": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "PATH_CONVERTER_OVERRIDES": {"id": {"type": "string", "format": "uuid"}},
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "games.api.schema_hooks.link_games",
        "games.api.schema_hooks.name_rulesets",
        "games.api.schema_hooks.open_growing_enums",
        "games.api.schema_hooks.type_events",
        "config.changes.schema.type_changes",
        "config.api.portable.name_unions",
        "config.api.portable.mark_downloads",
        "config.api.portable.name_enum_members",
    ],
}
