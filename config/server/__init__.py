"""Serve Django over ASGI without Django's ASGI handler, which would halve the rate of moves."""
