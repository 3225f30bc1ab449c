"""Records of which shared-dice games have been published.

No event records this, so the table is permanent and cannot be rebuilt.
"""

from django.db import models


class Disclosure(models.Model):
    """A record that the games of a source, such as a contest, have been published.

    Until it exists, those games are private and are not counted anywhere.
    """

    source_id = models.UUIDField(primary_key=True)
    # The code that opens all of the games. If it is empty, they are public.
    share_code = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"disclosure of {self.source_id}"
