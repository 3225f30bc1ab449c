from django.urls import path

from accounts.api import (
    email_changes,
    me,
    merges,
    password_resets,
    server,
    sessions,
    unsubscriptions,
    verifications,
)

urlpatterns = [
    path("server", server.ServerView.as_view()),
    path("accounts", sessions.AccountsView.as_view()),
    path("accounts/guest", sessions.GuestView.as_view()),
    path("tokens", sessions.TokensView.as_view()),
    path("tokens/current", sessions.CurrentTokenView.as_view()),
    path("tokens/<id:id>", sessions.TokenView.as_view()),
    path("me", me.MeView.as_view()),
    path("me/upgrade", me.UpgradeView.as_view()),
    path("me/merge", merges.MergeView.as_view()),
    path("me/password", me.PasswordView.as_view()),
    path("me/email-verifications", verifications.VerificationsView.as_view()),
    path("email-verifications/confirm", verifications.ConfirmVerificationView.as_view()),
    path("email-unsubscriptions", unsubscriptions.UnsubscriptionsView.as_view()),
    path("email-changes/undo", email_changes.UndoEmailChangeView.as_view()),
    path("password-resets", password_resets.PasswordResetsView.as_view()),
    path("password-resets/check", password_resets.CheckResetView.as_view()),
    path("password-resets/confirm", password_resets.ConfirmResetView.as_view()),
]
