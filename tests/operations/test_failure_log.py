from types import SimpleNamespace

from config import failures


def test_a_lasting_failure_is_logged_once_a_minute_and_a_brief_one_never(monkeypatch, caplog):
    second, log = 0, failures.FailureLog("The job")
    monkeypatch.setattr(failures, "time", SimpleNamespace(monotonic=lambda: second))
    for second in range(100):
        if second < 2 or 10 <= second < 80:
            log.failed(OSError("No room\nDETAIL: private"))
        else:
            log.succeeded()
    assert caplog.messages == [
        "The job has been failing for 3 s: No room",
        "The job has been failing for 63 s: No room",
        "The job works again",
    ]
