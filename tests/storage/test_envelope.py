import pytest

from starclash.storage.disk import BadFile
from starclash.storage.envelope import SNAPSHOT, seal, unseal


def test_an_older_body_goes_through_each_later_migration_in_turn():
    migrations = (lambda body: {"fleets": body["ships"]}, lambda body: {"fleets": 2 * body["fleets"]})
    first, second, third = (SNAPSHOT._replace(migrations=migrations[:count]) for count in range(3))
    for form, body in [(first, {"ships": 2}), (second, {"fleets": 2}), (third, {"fleets": 4})]:
        assert unseal(third, seal(form, body), dict[str, int], "") == {"fleets": 4}
    with pytest.raises(BadFile, match="newer starclash"):
        unseal(second, seal(third, {}), dict, "")
    with pytest.raises(BadFile, match="damaged"):
        unseal(third, seal(first, {}), dict, "")
