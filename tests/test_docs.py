"""The docs' code runs, and their links and names are real."""

import json
import re
import shlex

import pytest

import starclash
from starclash.cli.arguments import parser
from tests.support import ROOT, played, plugin

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def score(cli, *words):
    status, out, _ = cli("arena", *words, "--seed", 1, "--jobs", 1, "--trust", "--json")
    assert status == 0
    return json.loads(out)["pairings"][0]["score"]


def write_hunter(home, mended):
    code = "\n\n".join(blocks("tutorial.md", "python"))
    for change in blocks("tutorial.md", "diff") if mended else ():
        old, new = ("".join(line[1:] for line in change.splitlines(True) if line[0] != sign) for sign in "+-")
        assert code.count(old) == 1
        code = code.replace(old, new)
    (home / "opponents").mkdir(parents=True, exist_ok=True)
    (home / "opponents" / "hunter.py").write_text(code)


def test_the_tutorials_opponent_is_sound_and_beats_aggressive(cli, home, short_checks):
    assert cli("opponents", "new", "hunter")[0] == 0
    write_hunter(home, mended=False)
    assert cli("opponents", "check", "hunter", "--trust")[0] == 0
    assert score(cli, "hunter", "aggressive", "--games", 30, "--adjudicate") > 0.65


def test_the_tutorials_round_of_improvement_runs_as_it_is_told(cli, home):
    """With fewer games and trials, but for the last step, whose verdict is the point."""
    fewer = {"arena": "--games 4 --jobs 1", "tune": "--games 2 --trials 2 --jobs 1", "replay": "--plain"}

    def run(block):
        commands = [f"{line} {fewer.get(line.split()[1], '')}" for line in block.splitlines()]
        results = [cli(*shlex.split(command)[1:]) for command in commands]
        assert [status for status, _, _ in results] == [0] * len(commands)
        return "".join(out + error for _, out, error in results)

    *_, finding, mending, tuning, confirming = blocks("tutorial.md", "sh")
    write_hunter(home, mended=False)
    assert (
        "Orders now:  none" in (found := run(finding))
        and "lose: starclash replay league/1hunter-2original-0003" in found
    )
    write_hunter(home, mended=True)
    assert "Orders then: none" in (mended := run(mending)) and "hunter:foresight=0.5 against original" in mended
    assert "fresh games" in run(tuning)
    assert re.search("SPRT: hunter.* is better", cli(*shlex.split(confirming)[1:], "--trust", "--jobs", 1)[1])


def test_the_references_examples_run(cli, tmp_path):
    raider, game, dreamer = blocks("api.md", "python")
    exec(game, {})
    for name, code in {"raider": raider, "dreamer": dreamer}.items():
        (tmp_path / f"{name}.py").write_text(code)
        assert score(cli, f"{name}.py", "random", "--games", 2, "--systems", 4, "--max-cycles", 20) > 0


def test_the_workshops_examples_run(cli, home, capsys):
    plugin(home / "opponents")
    starclash.save(played(12), "lost.clash")
    for code in (*blocks("arena.md", "python"), *blocks("plugins.md", "python")):
        exec(code, {})
    assert capsys.readouterr().out.startswith("[] (")


def test_the_reference_names_the_whole_public_api():
    text = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in starclash.__all__ if not re.search(rf"\b{name}\b", text)] == []


def test_the_example_scenario_loads(tmp_path):
    (tmp_path / "example.toml").write_text(blocks("scenarios.md", "toml")[0])
    assert starclash.load(tmp_path / "example.toml").view(0).enemy_in_hyperspace == 9


def test_every_command_shown_is_one_that_the_game_takes():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("starclash ")]
    assert commands and all(callable(parser().parse_args(words).function) for words in commands)


@each_page
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
