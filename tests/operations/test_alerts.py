"""The alert rules in config/deploy."""

import re
import shutil
import subprocess
from pathlib import Path

import yaml
from django.test import RequestFactory
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from config.metrics import count_request, exposition
from games.models import Uptime
from games.store import replica
from tests.web.conftest import missing

RULES = Path(__file__).parents[2] / "config/deploy/alerts.yaml"
CASES = Path(__file__).with_name("alerts_test.yaml")
ALERTS = yaml.safe_load(RULES.read_text())["groups"][0]["rules"]


def test_each_alert_fires_when_it_should_and_says_what_to_do():
    if not shutil.which("promtool"):
        missing("The alert rules' test needs promtool, from Debian's prometheus package.")
    for command in (["check", "rules", RULES], ["test", "rules", CASES]):
        result = subprocess.run(["promtool", *command], capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout + result.stderr
    cases = [
        c for test in yaml.safe_load(CASES.read_text())["tests"] for c in test["alert_rule_test"]
    ]
    fired = {case["alertname"] for case in cases if case.get("exp_alerts")}
    assert fired == {alert["alert"] for alert in ALERTS if alert["annotations"]["action"]}


def test_every_series_that_an_alert_selects_is_exported(ada):
    ada.do(ada.create(), "roll")
    count_request(RequestFactory().get("/"), 503, 0.1)
    replica._READS.labels("primary", replica.Reason.LAGGING)
    now = timezone.now()
    Uptime.objects.create(seen_at=now, outage_began_at=now, outage_ended_at=now)
    samples = [s for f in text_string_to_metric_families(exposition().decode()) for s in f.samples]
    selectors = re.findall(r"(rollbook_\w+)(?:\{(.*?)\})?", " ".join(a["expr"] for a in ALERTS))
    assert len(selectors) > 10
    for name, matchers in selectors:
        matching = [sample for sample in samples if sample.name == name]
        for label, operator, value in re.findall(r'(\w+)([=!]~?|!=)"(.*?)"', matchers):
            pattern = value if "~" in operator else re.escape(value)
            matching = [
                sample
                for sample in matching
                if bool(re.fullmatch(pattern, sample.labels[label])) != ("!" in operator)
            ]
        assert matching, f"{name}{{{matchers}}}"
