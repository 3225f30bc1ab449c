"""Import old sheets from a CSV or xlsx file.

`unpacking` has another process, `spreadsheet`, turn the file into a `grid`. `rows` reads games from
that grid by its `columns`, and `saving` stores those that are new.
"""
