"""Serving Django over ASGI without its ASGI handler, which halves the rate of moves."""
