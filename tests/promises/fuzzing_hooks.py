"""Loaded by Schemathesis's own process, through `SCHEMATHESIS_HOOKS`."""

import schemathesis
from schemathesis.core.failures import ServerError

from games.rules import RULESETS


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """House rules that a run has made have no table yet, so advice on them is rightly a 503."""
    names_a_built_in = any(str(part) in RULESETS for part in case.path_parameters.values())
    is_waiting = response.status_code == 503 and b'"solver_not_ready"' in response.content
    return names_a_built_in or not (isinstance(failure, ServerError) and is_waiting)
