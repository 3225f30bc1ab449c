"""The two kinds of queue that all background work goes through.

Use a `TransactionalQueue`, usually a `JobQueue`, for work whose whole effect is in Postgres. Use a
`LeasedQueue` for work that calls out, such as sending mail. docs/architecture.md compares them.
"""
