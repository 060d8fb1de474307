"""All that an opponent's results depend on, so that none is used again after a change."""

from ..plugins.revisions import dependencies, digest_of_text, revision_of
from ..plugins.sources import Entry

Needs = dict[str, str]  # a digest, by the name of what it is of

SETTINGS, RESULTS = "tournament.json", "results.jsonl"  # a league's own files
_OUTPUT = "output"  # in place of a digest
_CODE = (".py", ".js", ".clashnet")


def needs_of(entry: Entry) -> Needs:
    if entry.source.built_in:
        return {"revision": revision_of(entry)}
    needs = {"command": digest_of_text(entry.source.target)} if entry.source.kind == "exec" else {}
    for path, digest in sorted(dependencies(entry).items()):
        if path.name not in (SETTINGS, RESULTS):
            needs[path.name] = needs.get(path.name, "") + digest
    return needs


def changes(before: Needs, now: Needs) -> list[str]:
    return [name for name in before | now if before.get(name) not in (now.get(name), _OUTPUT)]


def mark_outputs(needs: Needs, entry: Entry) -> list[str]:
    """A data file that changes while the games run is taken for the opponent's output. Returns news of each."""
    outputs = [name for name in changes(needs, needs_of(entry)) if not name.endswith(_CODE)]
    needs.update(dict.fromkeys(outputs, _OUTPUT))
    return [
        f"{name} changed while the games ran, so it is taken for {entry.name}'s output, and is no longer watched."
        for name in outputs
    ]
