"""The shipped catalogues translate every message. `make messages` updates them."""

import pytest
from django.conf import settings

from config.languages import ENGLISH, catalogues, host
from tests.languages import updating
from tests.languages.extracting import messages

CODES = sorted(dict(settings.LANGUAGES).keys() - {ENGLISH})


@pytest.mark.parametrize("domain", host.DOMAINS)
@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_sound_and_compiled(code, domain):
    found = updating.faults(host.SHIPPED, code, domain, messages(domain))
    assert not found, "\n".join([f"{len(found)} faults:", *found[:30]])
    assert host.path_of(host.SHIPPED, code, domain).read_text("utf-8").startswith(updating.NOTICE)


@pytest.mark.parametrize("domain", host.DOMAINS)
def test_the_template_for_hosts_is_current(domain):
    template = catalogues.read(host.SHIPPED / f"{domain}.pot")
    assert updating.keys(template) == updating.keys(messages(domain))


def test_each_shipped_language_is_offered():
    assert updating.shipped_codes() == CODES
