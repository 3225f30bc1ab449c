from django.urls import path

from games.api.exports.formats import FORMATS
from games.api.exports.views import UnknownExportView, export_view
from games.projections.queries.exports import DATASETS

urlpatterns = [
    *(
        path(f"exports/{name}.{extension}", export_view(name, extension).as_view())
        for name in DATASETS
        for extension in FORMATS
    ),
    path("exports/<str:file>", UnknownExportView.as_view()),
]
