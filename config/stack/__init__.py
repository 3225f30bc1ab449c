"""Running Rollbook: its services, the private Postgres cluster, and their supervisor."""
