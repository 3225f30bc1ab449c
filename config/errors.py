class StartupError(Exception):
    """Rollbook cannot start. The message is one line that tells the operator what to do."""
