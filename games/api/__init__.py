"""The game routes. Each view parses its input, calls one service or query, and renders."""
