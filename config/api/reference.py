"""Serve the OpenAPI schema."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.utils.translation import override
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer

from config.languages import ENGLISH


@csrf_exempt
def schema(request: HttpRequest) -> HttpResponse:
    """Return the schema as YAML, unless `Accept` or `?format=` asks for JSON."""
    as_json = "json" in request.GET.get("format", request.headers.get("Accept", "")).lower()
    renderer = OpenApiJsonRenderer if as_json else OpenApiYamlRenderer
    headers = {"Vary": "Accept", "Content-Language": ENGLISH}
    return HttpResponse(_rendered(renderer), renderer.media_type, headers=headers)


@cache  # Generating the schema takes as long as a thousand moves, and anyone may request it.
def _rendered(renderer: type[OpenApiJsonRenderer | OpenApiYamlRenderer]) -> bytes:
    with override(ENGLISH):
        document: bytes = renderer().render(SchemaGenerator().get_schema(public=True), None, {})
    return document
