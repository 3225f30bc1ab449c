import re
from pathlib import Path

import pytest

from games.rules import RULESETS
from games.web import urls

STATIC = Path(urls.__file__).parent / "static/rollbook"
AN_ID = "7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93"


def test_the_server_and_the_client_list_the_same_routes():
    served = {"/" + re.sub("<.*>", "*", str(each.pattern)) for each in urls.urlpatterns}
    assert served == set(re.findall(r'"(/.*?)": \(\) =>', (STATIC / "main.js").read_text()))


@pytest.mark.parametrize("path", ["/", "/lobby/", f"/games/{AN_ID}", "/players/zoë"])
def test_a_page_comes_with_a_strict_policy(client, path):
    response = client.get(path)
    policy = response["Content-Security-Policy"]
    assert (response.status_code, response["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'none'" in policy
    assert set(re.findall("'(.*?)'", policy)) == {"none", "self", "script"}


@pytest.mark.parametrize("path", ["/nowhere", "/games/7", "/lobby/more"])
def test_another_path_is_a_problem_document(client, path):
    response = client.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_the_client_knows_no_box_by_name():
    source = "".join(path.read_text() for path in STATIC.rglob("*.js"))
    named = {box for rules in RULESETS.values() for box in rules.category_ids}
    assert named & set(re.findall(r'"(\w+)"', source)) == set()
