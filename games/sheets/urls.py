from django.urls import path

from games.sheets.api import commands, files, history, sheets

urlpatterns = [
    path("sheets", sheets.SheetsView.as_view()),
    path("sheets/<id:id>", sheets.OneSheetView.as_view()),
    path("sheets/<id:id>/entries", commands.enter),
    path("sheets/<id:id>/clear", commands.clear),
    path("sheets/<id:id>/undo", commands.undo),
    path("sheets/<id:id>/finish", commands.finish),
    path("sheets/<id:id>/reopen", commands.reopen),
    path("sheets/<id:id>/events", history.SheetEventsView.as_view()),
    path("sheets/<id:id>/stream", history.SheetStreamView.as_view()),
    path("sheets/<id:id>/review", history.SheetReviewView.as_view()),
    path("me/sheet-stats", sheets.SheetStatsView.as_view()),
    path("me/sheets.csv", files.SheetsDownloadView.as_view()),
    path("sheet-imports", files.SheetImportsView.as_view()),
]
