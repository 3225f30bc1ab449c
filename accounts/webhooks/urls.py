from django.urls import path

from accounts.webhooks import views

urlpatterns = [
    path("webhooks", views.WebhooksView.as_view()),
    path("webhooks/<id:id>", views.WebhookView.as_view()),
    path("webhooks/<id:id>/deliveries", views.DeliveriesView.as_view()),
    path("webhooks/<id:id>/deliveries/<id:delivery>/retry", views.RetryView.as_view()),
]
