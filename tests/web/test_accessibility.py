import pytest

from tests.web.tour import every_page

pytestmark = pytest.mark.slow


FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const spill = document.documentElement.scrollWidth - innerWidth;
    return [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
        ...(spill > 0 ? [`${spill} px too wide`] : []),
    ];
}"""


@pytest.fixture(scope="module")
def pages(stack, duel):
    api, addresses = every_page(stack)
    return api, list(addresses.values())


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_axe_finds_nothing_and_no_page_scrolls_sideways(axe, visitor, pages, width, scheme):
    api, paths = pages
    reader = visitor(api, viewport={"width": width, "height": 900}, color_scheme=scheme)
    reader.open("/").page.evaluate(axe)
    findings = {}
    for path in paths:
        reader.go(path)
        findings[path] = reader.page.evaluate(FINDINGS)
    assert findings == {path: [] for path in paths}
