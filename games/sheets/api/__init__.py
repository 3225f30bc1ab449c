"""The routes of score sheets."""
