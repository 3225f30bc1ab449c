from django.urls import path

from games.api.coaching.views import InsightsView, MistakeCountView, MistakesView
from games.api.stats import everyone, leaderboards, players, recomputations

urlpatterns = [
    path("leaderboards/<str:ruleset>", leaderboards.LeaderboardView.as_view()),
    path("players/<str:username>/stats", players.PlayerStatsView.as_view()),
    path("players/<str:username>/ratings", players.RatingsView.as_view()),
    path("players/<str:username>/versus/<str:opponent>", players.HeadToHeadView.as_view()),
    path("players/<str:username>/insights", InsightsView.as_view()),
    path("me/mistakes", MistakesView.as_view()),
    path("me/mistakes/count", MistakeCountView.as_view()),
    path("stats/scores", everyone.ScoresView.as_view()),
    path("stats/categories", everyone.CategoriesView.as_view()),
    path("stats/dice", everyone.DiceView.as_view()),
    path("stats/activity", everyone.ActivityView.as_view()),
    path("recomputations", recomputations.RecomputationsView.as_view()),
    path("recomputations/<id:id>", recomputations.OneRecomputationView.as_view()),
]
