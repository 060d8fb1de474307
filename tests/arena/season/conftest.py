import json

import pytest

from starclash.arena.league.tabulation import table_of
from starclash.storage.toml_text import editable, toml_text
from tests.support import plugin

QUICK = "--games", 2, "--systems", 4, "--max-cycles", 3


class Season:
    """A league of `random` and whatever is uploaded."""

    def __init__(self, cli, tmp_path, home):
        self._cli, self._home = cli, home
        self.folder, self.uploads = tmp_path / "league", tmp_path / "uploads"
        self.uploads.mkdir()

    def upload(self, name, body="return []", **more):
        return plugin(self.uploads, body, file=name, **more)

    def begin(self, *words, members=()):
        return self.go_on("random", *members, "--entries", "uploads", *QUICK, *words)

    def go_on(self, *words):
        """Gives the table, and keeps the summary and stderr."""
        status, out, self.error = self._cli("arena", "--out", self.folder, "--jobs", 1, "--json", *words)
        assert status == 0, self.error
        self.summary = json.loads(out)
        return table_of(self.folder)

    def refusal(self, *words):
        status, _, error = self._cli("arena", "--out", self.folder, "--jobs", 1, *words)
        assert status == 1
        return error

    @property
    def roster(self):
        (path,) = self._home.glob("leagues/*/roster.toml")
        return path

    def edit(self, **values):
        document = editable(self.roster.read_text())
        document.update(values)
        self.roster.write_text(toml_text(document))


@pytest.fixture
def season(cli, tmp_path, home, monkeypatch, few_draws):
    monkeypatch.setattr("starclash.plugins.decisions._CYCLES", 2)
    return Season(cli, tmp_path, home)
