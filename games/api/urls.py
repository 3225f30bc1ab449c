from django.urls import include, path

from games.api import (
    chances,
    commands,
    games,
    hands,
    metadata,
    my_data,
    positions,
    replays,
    reviews,
)
from games.api.live.views import StreamView

# Django tries routes in order, so the most frequent ones, the moves, come first.
urlpatterns = [
    path("games/<id:id>/roll", commands.RollView.as_view()),
    path("games/<id:id>/score", commands.ScoreView.as_view()),
    path("games/<id:id>/keep", commands.KeepView.as_view()),
    path("games/<id:id>", games.OneGameView.as_view()),
    path("games", games.GamesView.as_view()),
    path("games/<id:id>/resign", commands.ResignView.as_view()),
    path("games/<id:id>/claim", commands.ClaimView.as_view()),
    path("games/<id:id>/join", commands.JoinView.as_view()),
    path("games/<id:id>/leave", commands.LeaveView.as_view()),
    path("games/<id:id>/decline", commands.DeclineView.as_view()),
    path("games/<id:id>/start", commands.StartView.as_view()),
    path("games/<id:id>/rematch", commands.RematchView.as_view()),
    path("games/<id:id>/events", replays.EventsView.as_view()),
    path("games/<id:id>/replay", replays.ReplayView.as_view()),
    path("games/<id:id>/record", replays.RecordView.as_view()),
    path("games/<id:id>/stream", StreamView.as_view()),
    path("games/<id:id>/review", reviews.ReviewView.as_view()),
    path("games/<id:id>/metadata", metadata.GameMetadataView.as_view()),
    path("rulesets/<str:id>/hands", hands.HandsView.as_view()),
    path("rulesets/<str:id>/score", positions.ScorePositionView.as_view()),
    path("rulesets/<str:id>/advice", positions.AdviceView.as_view()),
    path("rulesets/<str:id>/chances", chances.ChancesView.as_view()),
    path("me/export", my_data.MyDataView.as_view()),
    path("players/<str:username>/export", my_data.PlayerDataView.as_view()),
    path("", include("games.api.stats.urls")),
    path("", include("games.api.exports.urls")),
]
