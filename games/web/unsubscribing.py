"""The address in a mail's `List-Unsubscribe` header."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from accounts import unsubscribing
from config.api.problems import Problem
from games.web import views


@csrf_exempt
def unsubscribe(request: HttpRequest) -> HttpResponseBase:
    """Unsubscribe on a mail app's POST. A GET only shows the page, since scanners open links."""
    if request.method != "POST":
        return views.page(request)
    try:
        unsubscribing.unsubscribe(request.GET.get("token", ""))
    except Problem as problem:
        return problem.response()
    return HttpResponse(_("You are unsubscribed."), content_type="text/plain; charset=utf-8")
