import pytest

from tests.languages import pseudo


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def in_pseudo(pseudo_folder):
    """The site also speaks the pseudo-language."""
    with pseudo.installed(pseudo_folder):
        yield
