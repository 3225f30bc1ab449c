from django.contrib import admin
from django.urls import path

from accounts.second_factor import views

app_name = "second_factor"
urlpatterns = [
    path("", admin.site.admin_view(views.overview), name="overview"),
    path("set-up/", admin.site.admin_view(views.set_up), name="set_up"),
    path("verify/", admin.site.admin_view(views.verify), name="verify"),
]
