from django.urls import path

from games.house_rules import views

urlpatterns = [
    path("rulesets", views.HouseRulesetsView.as_view()),
    path("rulesets/<str:id>", views.HouseRulesetView.as_view()),
    path("starting-points", views.StartingPointsView.as_view()),
]
