"""Routes that are tried after the features' own, so that a feature can replace them."""

from django.urls import path

from games.api import rulesets

urlpatterns = [
    path("rulesets", rulesets.RulesetsView.as_view()),
    path("rulesets/<str:id>", rulesets.RulesetView.as_view()),
]
