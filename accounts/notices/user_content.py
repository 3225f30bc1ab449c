from uuid import UUID

from accounts.notices.models import APPROACHES, Notice
from accounts.user_content import on_ban
from config.sql import lock_rows


@on_ban
def _delete_invitations_and_requests(account_id: UUID) -> None:
    lock_rows(Notice.objects.filter(player=account_id, kind__in=APPROACHES)).delete()
