import pytest

from config.environment import read_environment
from config.errors import StartupError


def read(text):
    return read_environment({"ROLLBOOK_RATE_LIMITS": text})


@pytest.mark.parametrize(
    "text",
    [
        "guest=5/3600,sign_in=10/60",
        "guest=5 sign_in=10/60s",
        "GUEST = 5 / 3600 s,\n sign_in=10/60,",
    ],
)
def test_limits_are_read_as_people_type_them(text):
    env = read(text)
    assert (env.rate_limits, env.changed_rate_limits) == (
        True,
        {"guest": (5, 3600), "sign_in": (10, 60)},
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sign-in=5/60", "has no limit 'sign-in': choose from advice, .* sign_in"),
        ("guest=5/hour", "has 'guest=5/hour': write NAME=REQUESTS/SECONDS"),
        ("guest=5/1h,join=3", "has 'guest=5/1h'"),
        ("guest=1,000/60", "has '000/60'"),
        ("guest=off", "has 'guest=off'"),
        ("guest=0/60", "must give guest 1 to"),
        ("guest=5/0", "must give guest 1 to"),
        ("guest=5,guest=6", "sets guest twice"),
        ("guest", "must be on, off, or limits like"),
    ],
)
def test_a_wrong_limit_is_named(text, cause):
    with pytest.raises(StartupError, match=f"^ROLLBOOK_RATE_LIMITS {cause}"):
        read(text)
