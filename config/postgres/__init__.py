"""Postgres connections with a timeout on every wait, and the Django backend that uses them."""
