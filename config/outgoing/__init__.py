"""Post to other servers from a leased queue. Push and both kinds of webhook share this code."""
