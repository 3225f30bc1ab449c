"""Code shared by all live streams. Each is woken by notifications on a Postgres channel."""
