"""The change log: one ordered, resumable record of what has happened on the site.

An app declares its `ChangeType`s in its `changes.py`, and records each change in the transaction of
its cause. A worker then numbers the rows, and readers follow the numbers.
"""
