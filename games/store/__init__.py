"""The only writer of events, and of the snapshot that is kept in step with them."""
