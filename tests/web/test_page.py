import html
import json
import re
from pathlib import Path

import pytest
from babel.messages import Catalog

from config.languages import catalogues, host
from games.rules import RULESETS
from games.web import urls
from games.web.release import ROOT
from tests.languages import pseudo

STATIC = Path(urls.__file__).parent / "static/rollbook"
AN_ID = "7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93"


def test_the_server_and_the_client_list_the_same_routes():
    served = {"/" + re.sub("<.*>", "*", route) for route in urls.PAGES}
    assert served == set(re.findall(r'"(/.*?)": \(\) =>', (STATIC / "main.js").read_text()))


@pytest.mark.parametrize("path", ["/", "/lobby/", f"/games/{AN_ID}", "/players/zoë"])
def test_a_page_comes_with_a_strict_policy(client, path):
    response = client.get(path)
    policy = response["Content-Security-Policy"]
    assert (response.status_code, response["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'none'" in policy
    assert set(re.findall("'(.*?)'", policy)) == {"none", "self", "script"}


@pytest.mark.parametrize("path", ["/nowhere", "/games/7", "/lobby/more", "/apiary"])
def test_a_mistyped_address_is_a_page_for_people_and_a_problem_for_programs(client, path):
    response = client.get(path)
    assert (response.status_code, response.content) == (404, client.get("/").content)
    for response in (client.get(path, headers={"Accept": "application/json"}), client.post(path)):
        assert (response.status_code, response.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    "path",
    [
        "/api",
        "/api/v1/no",
        "/static/no.js",
        "/metrics/no",
        "/static/client/0ld/main.js",
        f"{ROOT}/no",
    ],
)
def test_a_missing_route_or_file_is_no_page(client, path):
    response = client.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_only_a_releases_own_files_may_be_kept_without_asking(client):
    assert "immutable" in client.get(f"{ROOT}/main.js")["Cache-Control"]
    for path in ("/", "/service-worker.js", "/manifest.webmanifest"):
        response = client.get(path)
        assert (response["Cache-Control"], ROOT in response.text) == ("no-cache", True)


def test_the_hosts_name_and_terms_stay_text(client, settings):
    assert 'id="terms"' not in client.get("/").text
    settings.SITE_NAME, settings.TERMS_URL = '<b>"Zoë\'s"', 'https://example.com/?a=1&b="'
    page = client.get("/").text
    assert "<title>&lt;b&gt;&quot;Zoë&#x27;s&quot;</title>" in page
    assert 'href="https://example.com/?a=1&amp;b=&quot;"' in page
    assert "Rollbook" not in page
    assert client.get("/manifest.webmanifest").json()["name"] == settings.SITE_NAME


def test_the_client_knows_no_box_by_name():
    source = "".join(path.read_text() for path in STATIC.rglob("*.js"))
    named = {box for rules in RULESETS.values() for box in rules.category_ids}
    assert named & set(re.findall(r'"(\w+)"', source)) == set()


def languages_in(page):
    return json.loads(html.unescape(re.search('name="languages" content="(.*?)"', page)[1]))


def test_a_catalogue_is_kept_for_good_under_a_url_that_follows_its_text(client, tmp_path):
    assert languages_in(client.get("/").text)["en"] == {"name": "English", "catalogue": None}
    earlier = None
    for wording in ("Go", "Begin"):
        catalogue, folder = Catalog(locale="en", fuzzy=False), tmp_path / wording
        catalogue.add("Play", wording, context="menu")
        catalogues.write(host.path_of(folder, "en", host.CLIENT), catalogue)
        with pseudo.installed(folder):
            url = languages_in(client.get("/").text)["en"]["catalogue"]
            response = client.get(url)
            assert response.json() == {"menu\x04Play": wording}
            assert "immutable" in response["Cache-Control"]
            assert url in client.get("/service-worker.js").text
            assert earlier is None or client.get(earlier).status_code == 404
        earlier = url


def test_a_browser_without_javascript_is_told_in_every_language(client, tmp_path):
    with pseudo.installed(pseudo.write(tmp_path)):
        page = client.get("/").text
    english = "{site} needs JavaScript to roll its dice."
    for code, text in (("en", english), (pseudo.CODE, pseudo.translate(english))):
        assert f'lang="{code}">{text.format(site="Rollbook")}</p>' in page
