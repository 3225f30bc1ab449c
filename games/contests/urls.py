from django.urls import path

from games.contests.api import views

urlpatterns = [
    path("contests", views.ContestsView.as_view()),
    path("contests/<id:id>", views.ContestView.as_view()),
    path("contests/<id:id>/enter", views.EnterView.as_view()),
    path("contests/<id:id>/play", views.PlayView.as_view()),
    path("contests/<id:id>/close", views.CloseView.as_view()),
    path("contests/<id:id>/entrants", views.EntrantsView.as_view()),
    path("contests/<id:id>/entrants/<str:player>", views.OneEntrantView.as_view()),
    path("contests/<id:id>/standings", views.StandingsView.as_view()),
    path("contests/<id:id>/par", views.ParView.as_view()),
    path("daily/<str:ruleset>", views.DailyView.as_view()),
]
