import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command

from accounts.models import Account
from accounts.names import validate_new_username
from tests.api_client import PASSWORD, Api, invalid_fields, ok

DISGUISED = "\u0430nn b\u03bfb P\u0430ul \u0391nna \u0441a\u0448\u0430 \u0441\u03bf\u0441\u03bf"
POSING = """admin Admin1 ADMlN adm1n a_d_m_i_n the-admin siteadmin adminann ａｄｍｉｎ ädmin
    Administrator rnoderator M0derator staff AnnStaff \u0455t\u0430ff mod_7 root System
    Rollbook RollBook_Team rollbookstaff r0llb00k dice-den DiceDenSupport"""  # noqa: RUF001
ON_THE_LIST = "rude RUDE_ann RudeAnn rud3 r_u_d_e xxsnotxx Грубый_кот"
LIKE_A_GUEST = "guest-abc123abc123 Guest_ABC123ABC123 gu3st-abcl23abcl23 Guest524a guest-524a"
WELCOME = """ann badminton Padmini Stafford Staffan modest square_root admiral prudence supporter
    Zoë Łukasz İsmail Nguyễn александра саша сосо Σοφία محمد דניאל प्रिया สมชาย 山田たろう 김민수
    タロウ力 Yuki雪 Ivan_Иван dot_com ann717 guest_star guest1 guest-list"""  # noqa: RUF001


@pytest.fixture(autouse=True)
def site(settings):
    settings.SITE_NAME, settings.REFUSED_WORDS = (
        "Dice Den",
        ["Rude", "*snot*", "грубый", "corn", "tit"],
    )


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (DISGUISED, "mixes alphabets"),
        (POSING, "be taken for"),
        (ON_THE_LIST, "holds a word"),
        (LIKE_A_GUEST, "a guest's"),
    ],
)
def test_refused(names, why):
    def objection(name):
        try:
            validate_new_username(name)
        except ValidationError as error:
            return error.message

    assert [name for name in names.split() if why not in (objection(name) or "")] == []


@pytest.mark.parametrize("name", WELCOME.split())
def test_welcome(db, name):
    assert Api().sign_up(name).account["username"] == name


def test_every_way_to_a_new_name_refuses_it(ada):
    body = {"username": "\u0430da", "password": PASSWORD}
    for answer in [
        Api().post("/accounts", body),
        Api().as_guest().post("/me/upgrade", body),
        ada.send("PATCH", "/me", {"username": "admin"}),
    ]:
        [error] = ok(answer, 400)["errors"]
        assert (error["field"], error["code"]) == ("username", "username_not_allowed")


def test_a_superuser_is_exempt_and_an_existing_name_stays(db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="admin", interactive=False, verbosity=0)
    ok(Api().sign_in("admin").send("PATCH", "/me", {"username": "Admin"}))
    assert Account.objects.get().username == "Admin"


def test_a_guest_keeps_the_name_that_it_was_given_but_cannot_take_another_guests(db):
    guest = Api().as_guest()
    other = {"username": "guest-abc123abc123"}
    assert invalid_fields(guest.send("PATCH", "/me", other)) == ["username"]
    ok(guest.post("/me/upgrade", {"username": guest.account["username"], "password": PASSWORD}))


def test_new_initials_are_checked_and_old_ones_stay(ada, bob, settings):
    def seats(initials):
        return {"ruleset": "hizee", "seats": [{"kind": "me", "initials": initials}]}

    old = ada.do(ok(ada.post("/games", seats("XX")), 201), "resign")
    settings.REFUSED_WORDS = ["xx"]
    assert invalid_fields(ada.post("/games", seats("xX"))) == ["seats.0.initials"]
    join = f"/games/{ada.create(seats='me open')['id']}/join"
    assert invalid_fields(bob.post(join, {"initials": "XX"})) == ["initials"]
    assert ok(ada.post(f"/games/{old['id']}/rematch"), 201)["seats"][0]["initials"] == "XX"
