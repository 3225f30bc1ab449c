"""The conventions that every route shares: errors, input, paging, limits and the schema."""
