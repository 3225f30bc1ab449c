"""Serve the OpenAPI schema."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer


@csrf_exempt
def schema(request: HttpRequest) -> HttpResponse:
    """Return the schema as YAML, unless `Accept` or `?format=` asks for JSON."""
    as_json = "json" in request.GET.get("format", request.headers.get("Accept", "")).lower()
    renderer = OpenApiJsonRenderer if as_json else OpenApiYamlRenderer
    return HttpResponse(_rendered(renderer), renderer.media_type, headers={"Vary": "Accept"})


@cache  # Generating the schema takes as long as a thousand moves, and anyone may request it.
def _rendered(renderer: type[OpenApiJsonRenderer | OpenApiYamlRenderer]) -> bytes:
    document: bytes = renderer().render(SchemaGenerator().get_schema(public=True), None, {})
    return document
