"""Player search, friendships and blocks."""
