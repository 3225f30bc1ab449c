from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerView

from config import monitoring
from config.api import reference
from config.changes.views import ChangesView

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/changes", ChangesView.as_view()),
    *(path("api/v1/", include(f"{feature}.urls")) for feature in settings.FEATURES),
    path("api/v1/", include("games.api.default_urls")),
    path("api/schema", reference.schema, name="schema"),
    path("api/docs", SpectacularSwaggerView.as_view()),
    path("healthz", monitoring.healthz),
    path("readyz", monitoring.readyz),
    path("metrics", monitoring.metrics),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/second-factor/", include("accounts.second_factor.urls")),
    path("admin/", admin.site.urls),
    path("", include("games.web.urls")),
]

handler400 = "config.api.errors.bad_request"
handler404 = "config.api.errors.unknown_route"
handler500 = "config.api.errors.crash"
