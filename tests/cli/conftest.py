import pytest


@pytest.fixture
def pack(cli, tmp_path):
    assert cli("scenarios", "new", "mine")[0] == 0
    return tmp_path / "mine"
