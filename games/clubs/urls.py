from django.urls import path

from games.clubs.api import brackets, clubs, members, results, seasons, standings

urlpatterns = [
    path("clubs", clubs.ClubsView.as_view()),
    path("clubs/<id:id>", clubs.ClubView.as_view()),
    path("clubs/<id:id>/join", clubs.JoinView.as_view()),
    path("clubs/<id:id>/renew-code", clubs.RenewCodeView.as_view()),
    path("clubs/<id:id>/members", members.MembersView.as_view()),
    path("clubs/<id:id>/members/<str:member>", members.MemberView.as_view()),
    path("clubs/<id:id>/members/<str:member>/versus/<str:rival>", standings.VersusView.as_view()),
    path("clubs/<id:id>/results", results.ResultsView.as_view()),
    path("clubs/<id:id>/results/<id:result>", results.ResultView.as_view()),
    path("clubs/<id:id>/result-batches", results.BatchesView.as_view()),
    path("clubs/<id:id>/seasons", seasons.SeasonsView.as_view()),
    path("clubs/<id:id>/seasons/<id:season>", seasons.SeasonView.as_view()),
    path("clubs/<id:id>/standings", standings.StandingsView.as_view()),
    path("clubs/<id:id>/standings.csv", standings.StandingsFileView.as_view()),
    path("clubs/<id:id>/records", standings.RecordsView.as_view()),
    path("clubs/<id:id>/brackets", brackets.BracketsView.as_view()),
    path("clubs/<id:id>/brackets/<id:bracket>", brackets.BracketView.as_view()),
    path("clubs/<id:id>/brackets/<id:bracket>/matches/<id:match>", brackets.MatchView.as_view()),
    path("brackets/<id:id>", brackets.BracketByIdView.as_view()),
]
