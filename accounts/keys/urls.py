from django.urls import path

from accounts.api.players import PlayerBaseView
from accounts.keys import views

urlpatterns = [
    path("tokens/external", views.ExternalTokensView.as_view()),
    path("external-accounts", views.ExternalAccountsView.as_view()),
    # If `accounts.friends` is installed, its subclass of this view is matched first.
    path("players/<str:username>", PlayerBaseView.as_view()),
    path("players/<str:username>/metadata", views.PlayerMetadataView.as_view()),
]
