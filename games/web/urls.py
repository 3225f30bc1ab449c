"""The client's pages, as `static/rollbook/main.js` routes them. Any other path stays a 404."""

from django.urls import path

from games.web.views import page

urlpatterns = [
    path(route, page)
    for route in (
        "",
        "new",
        "lobby",
        "games",
        "games/<id:id>",
        "rules/<slug:ruleset>",
        "leaderboards",
        "players/<str:player>",
        "stats",
        "account",
        "sign-in",
        "sign-up",
        "reset-password",
    )
]
