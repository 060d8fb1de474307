import shutil

import pytest

from starclash import StarclashError, find_opponent
from starclash.plugins import discovery, sources
from tests.support import ROOT, plugin

pytestmark = pytest.mark.usefixtures("new_interpreters")

HOOK = "from starclash import hookimpl\n@hookimpl\ndef starclash_opponents"
BROKEN = {
    "raises": ("x = 1\n1 / 0", "ZeroDivisionError: division by zero (raises.py, line 2)"),
    "syntax": ("def (", "SyntaxError"),
    "exits": ("import sys; sys.exit(3)", "called exit(3)"),
    "dies": ("import os; os._exit(4)", "exited with status 4"),
    "hangs": ("while True: __import__('time').sleep(1)", "hangs on starting"),
    "undecorated": ("def starclash_opponents(): return []", "lacks the decorator"),
    "misspelt": (HOOK[:-1] + "(): return []", "hook named starclash_opponent,"),
    "arguments": (HOOK + "(view): return []", "gives its hook arguments"),
    "instance": (HOOK + "(): return [object()]", "return the class itself"),
    "nameless": (HOOK + "(): return [int]", "a `name`"),
}


def test_each_broken_plugin_is_named_with_its_cause_and_the_rest_still_work(home):
    plugin(home / "opponents", before="print('noise')")
    plugin(home / "opponents", name="Original", file="copycat")
    for name, (text, _) in BROKEN.items():
        (home / "opponents" / f"{name}.py").write_text(text)
    found = discovery.catalogue()
    assert found.named("mine") and found.named("original").source.built_in
    causes = {source.target.rpartition("/")[2][:-3]: str(fault) for source, fault in found.skipped}
    assert "repeats the name" in causes.pop("copycat")
    assert {name: BROKEN[name][1] in cause for name, cause in causes.items()} == dict.fromkeys(BROKEN, True)


def test_a_package_may_be_dropped_in_and_a_file_may_import_its_neighbours(home):
    plugin(home / "opponents" / "pack", name="packaged", file="__init__", before="from . import part")
    (home / "opponents" / "pack" / "part.py").write_text("")
    plugin(home / "opponents", before="import _helper")
    (home / "opponents" / "_helper.py").write_text("")
    found = discovery.catalogue()
    assert found.named("packaged") and found.named("mine") and not found.skipped


def test_a_file_beside_the_built_ins_is_found_but_not_trusted(tmp_path, monkeypatch):
    (folder := tmp_path / "beside").mkdir()
    (folder / "__init__.py").write_text("")
    for name in ("original.py", "my_copy.py"):
        shutil.copy(ROOT / "opponents" / "original.py", folder / name)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sources, "_PACKAGE", "beside")
    assert [source.target for source in sources.other_sources()] == [str(folder / "my_copy.py")]


def test_an_opponent_is_found_by_path_and_by_path_and_name(tmp_path):
    path = plugin(tmp_path, file="json")  # which must not hide the library of that name
    assert find_opponent(path).name == find_opponent(f"{path}:MINE").name == "mine"
    with pytest.raises(StarclashError, match="choose one of"):
        find_opponent(f"{path}:other")


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(StarclashError, match="did you mean aggressive"):
        find_opponent("agressive")


def test_code_is_never_loaded_from_the_current_folder_unasked(tmp_path, home, monkeypatch):
    plugin(home / "opponents")
    for name in ("msgpack.py", "stray.py"):
        (tmp_path / name).write_text("open('touched', 'w')")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StarclashError):
        discovery.by_name("stray.py")
    assert discovery.by_name("mine") and not (tmp_path / "touched").exists()


def test_every_implementation_of_the_hook_counts(tmp_path):
    path = plugin(tmp_path)
    more = "class Yours(Mine):\n    name = 'yours'\n"
    more += "@hookimpl(specname='starclash_opponents')\ndef more():\n    yield Yours\n"
    path.write_text(path.read_text() + more)
    assert [discovery.locate(f"{path}:{name}").name for name in ("mine", "yours")] == ["mine", "yours"]


def test_a_plugin_that_is_asked_for_has_longer_to_start_and_others_are_surveyed_once(home, tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "TIME_LIMIT", 0)
    plugin(home / "opponents", name="slow", before="time.sleep(1)")
    plugin(home / "opponents", name="quick", before=f"open({str(tmp_path / 'imports')!r}, 'a').write('x')")
    names = ["slow", "quick", "random"]
    locator = discovery.Locator(names, discovery.Runner(time_limit=0.5))
    assert [locator.locate(name).name for name in names] == names
    assert (tmp_path / "imports").read_text() == "x"
