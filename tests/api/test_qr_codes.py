import pytest

from games.web.qr_codes import MAX_LINK_LENGTH

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("root", ["http://testserver", "https://dice.example"])
def test_a_link_to_this_site_is_drawn(client, settings, root):
    settings.PUBLIC_URL = "https://dice.example"
    response = client.get("/qr-code.svg", {"link": f"{root}/".ljust(MAX_LINK_LENGTH, "x")})
    assert (response.status_code, response["Content-Type"]) == (200, "image/svg+xml")


@pytest.mark.parametrize(
    "link",
    [
        "",
        "https://elsewhere.example/",
        "http://testserver.elsewhere.example/",
        "http://testserver@elsewhere.example/",
        "http://testserver/zoë",
        "http://testserver/".ljust(MAX_LINK_LENGTH + 1, "x"),
    ],
)
def test_any_other_link_is_refused(client, link):
    response = client.get("/qr-code.svg", {"link": link})
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, "link")


def test_drawing_is_rate_limited(client, settings):
    settings.RATE_LIMITS_ON, settings.RATE_LIMITS = True, {"qr_code": (1, 60)}
    responses = [client.get("/qr-code.svg", {"link": "http://testserver/"}) for _ in range(2)]
    assert [response.status_code for response in responses] == [200, 429]
