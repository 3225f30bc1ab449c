"""The languages that the site speaks, and how a request or an account comes by one.

A language's code is its tag in lower case, such as `de` or `pt-br`, as in Django.
"""

from config.languages.available import active, closest, codes, from_browser, locale, names, using
from config.languages.tags import ENGLISH

__all__ = ["ENGLISH", "active", "closest", "codes", "from_browser", "locale", "names", "using"]
