"""Keys for a studio's server, and the accounts that it signs in by its own ids."""
