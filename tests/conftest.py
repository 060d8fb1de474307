import io
import signal
import threading

import pytest
from hypothesis import HealthCheck, settings

from starclash.match.answer import THINKER
from starclash.match.match import Match
from starclash.plugins import child, discovery
from starclash.plugins.sources import Entry, Source
from tests import forking
from tests.support import ROOT, plugin

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
# A shell's background job ignores Ctrl-C, and the processes that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share a process, and so their set-up. All of learn/ shares one, which compiles only once."""
    for item in items:
        group = "learn" if item.path.is_relative_to(ROOT / "tests" / "learn") else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_terminal_summary(terminalreporter):
    if any("test_in_a_browser" in report.nodeid for report in terminalreporter.stats.get("skipped", ())):
        terminalreporter.write_line("Skipped the web pages' browser tests, since no chromium is on the PATH.")
    if any("test_over_ssh" in report.nodeid for report in terminalreporter.stats.get("skipped", ())):
        terminalreporter.write_line("Skipped tests of the club over ssh. They need Linux, and ssh from openssh-client.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user folder of its own."""
    monkeypatch.setenv("STARCLASH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def fork_server():
    with pytest.MonkeyPatch.context() as monkeypatch:
        forking.start_server(monkeypatch)


@pytest.fixture(autouse=True)
def forked_plugins(monkeypatch):
    monkeypatch.setattr(child, "_start", forking.start)


@pytest.fixture(autouse=True)
def no_thinking_after_a_game(monkeypatch):
    """A trusted opponent borrows sys.stdout while it thinks, and would take it from whatever the tests run next."""
    close = Match.close

    def close_and_wait(match):
        close(match)
        for thread in threading.enumerate():
            if thread.name == THINKER and thread.is_alive():
                thread.join(10)

    monkeypatch.setattr(Match, "close", close_and_wait)


@pytest.fixture
def new_interpreters(forked_plugins, monkeypatch):
    """Each plugin's process starts from nothing, as a user's does."""
    monkeypatch.setattr(child, "_start", forking.start_anew)


@pytest.fixture
def idle(home, monkeypatch):
    """An opponent that gives no orders, found without the cost of a process."""
    entry = Entry("idle", "", Source("file", str(plugin(home / "opponents", name="idle")), ""))
    real = discovery.by_name
    monkeypatch.setattr(discovery, "by_name", lambda name, *more: entry if name == "idle" else real(name, *more))


@pytest.fixture
def brief_reviews(monkeypatch):
    """For tests of how a review is shown. A few futures are enough to find a gross blunder."""
    monkeypatch.setattr("starclash.coach.review.schedule._LEAST_SITTINGS", 8)
    monkeypatch.setattr("starclash.coach.review.marking._SITTINGS", 2)


@pytest.fixture
def short_checks(monkeypatch):
    monkeypatch.setattr("starclash.arena.checking.inspection.CYCLES", 8)


@pytest.fixture
def few_draws(monkeypatch):
    """For tests of the arena that do not look at the ratings' intervals."""
    monkeypatch.setattr("starclash.arena.figures.ratings._DRAWS", 40)


@pytest.fixture
def no_pages(monkeypatch):
    """For tests of a league that do not look at its pages."""
    monkeypatch.setattr("starclash.cli.arena._write_pages", lambda *_: None)


@pytest.fixture
def typed(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in a scratch folder. Gives its status, stdout and stderr."""
    from starclash.cli.main import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run
