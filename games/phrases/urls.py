from django.urls import path

from games.phrases.views import GamePhrasesView, PhrasesView

urlpatterns = [
    path("phrases", PhrasesView.as_view()),
    path("games/<id:id>/phrases", GamePhrasesView.as_view()),
]
