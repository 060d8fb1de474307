import shlex

import pytest

from tests.support import plugin

pytestmark = pytest.mark.usefixtures("short_checks")

SEND = "return [Order(view.my_home, view.enemy_home, 1)] * bool(view.systems[view.my_home].my_units and {})"


def test_a_new_opponent_is_listed_passes_its_check_and_is_never_overwritten(cli, home):
    assert cli("opponents", "new", "my-bot")[0] == 0
    assert f"attacks whatever it outnumbers.  [{home / 'opponents' / 'my-bot.py'}]" in cli("opponents")[1]
    status, out, _ = cli("opponents", "check", "my-bot")
    assert status == 0 and out.count(" ok\n") == 8
    assert [cli("opponents", "new", name)[0] for name in ("my-bot", "original", "../up")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        ("return [Order(0, 0, 1)]", "illegal order"),
        ("max(s.id for s in view.systems if s.owner is Owner.ME)", "no-systems-left  exception"),
        ("time.sleep(0.3)", "slow"),
        (
            "return [Order(view.my_home, view.enemy_home, 1)] * random.randint(0, view.systems[view.my_home].my_units)",
            "not repeatable",
        ),
        ("self.n = getattr(self, 'n', 0) + 1\n" + SEND.format("self.n % 2"), "attribute `memory`"),
    ],
)
def test_a_check_reports_each_kind_of_problem_with_a_file_that_reproduces_it(cli, tmp_path, body, finding):
    status, out, _ = cli("opponents", "check", plugin(tmp_path, body), "--trust", "--time-limit", 1)
    assert status == 1 and finding in out
    command = shlex.split(out.partition("To reproduce it: ")[2].splitlines()[0])
    status, out, _ = cli(*command[1:], "--time-limit", 1)
    assert status == 1 and finding.split("  ")[-1] in out


def test_a_plan_kept_in_memory_survives_a_resume(cli, tmp_path):
    body = "self.memory = {7: (self.memory or {7: 0})[7] + 1}\n" + SEND.format("self.memory[7] % 2")
    assert cli("opponents", "check", plugin(tmp_path, body), "--trust")[0] == 0
