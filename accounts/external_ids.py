"""Look up the ids by which the site's own server knows accounts. Show them to keys only."""

from collections.abc import Collection
from uuid import UUID

from config.signals import Question

# Receivers get `account_ids`, and return a dict from account id to external id.
sought = Question()


def of(account_ids: Collection[UUID]) -> dict[UUID, str]:
    """Return the external id of each of these accounts that has one."""
    answers = sought.ask(account_ids=account_ids)
    return {account_id: text for answer in answers for account_id, text in answer.items()}
