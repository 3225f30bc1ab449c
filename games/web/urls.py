"""URLs of the web client's files and pages. The pages match `static/rollbook/main.js`."""

from django.urls import path, re_path

from games.web import qr_codes, unsubscribing, views

PAGES = (
    "",
    "new",
    "match",
    "friends",
    "inbox",
    "lobby",
    "games",
    "games/<id:id>",
    "contests",
    "contests/<id:id>",
    "host",
    "keep-score",
    "sheets",
    "sheets/<id:id>",
    "blank-sheet",
    "import-sheets",
    "clubs",
    "clubs/<id:id>",
    "brackets/<id:id>",
    "rules",
    "rules/<slug:ruleset>",
    "house-rules",
    "editor",
    "editor/<slug:ruleset>",
    "leaderboards",
    "players/<str:player>",
    "progress",
    "progress/<str:player>",
    "practice",
    "stats",
    "account",
    "sign-in",
    "sign-up",
    "reset-password",
    "verify-email",
    "unsubscribe",
    "undo-email-change",
)

urlpatterns = [
    path("unsubscribe", unsubscribing.unsubscribe),  # This page also takes a POST.
    *(path(route, views.page) for route in PAGES),
    path("static/client/<slug:release>/<path:name>", views.client_file),
    path("static/catalogues/<slug:digest>/<slug:code>.json", views.catalogue),
    path("service-worker.js", views.service_worker),
    path("qr-code.svg", qr_codes.qr_code),
    path("manifest.webmanifest", views.manifest),
    re_path(r"^(?!(?:api|admin|static|healthz|readyz|metrics)(?:/|$))", views.missing_page),
]
