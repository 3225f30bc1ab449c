import pytest
from django.db import DatabaseError, connection, transaction

from games.models import Event


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games_event SET seat = 2",
        "DELETE FROM games_event",
        "TRUNCATE games_event",
        "UPDATE games_gamekeys SET secret = ''",
        "DELETE FROM games_gamekeys",
    ],
)
def test_postgres_refuses_to_change_what_is_permanent(ada, statement):
    ada.create()
    refused = pytest.raises(DatabaseError, match="append-only")
    with refused, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        cursor.execute(statement)
    assert Event.objects.count() == 2
