"""The routes for games: parse, call one service or query, render."""
