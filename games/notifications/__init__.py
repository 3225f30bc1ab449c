"""Notices to players about their games with other accounts."""
