import pytest

import patrata
from tests.made_up import write_pack


@pytest.fixture
def load(tmp_path):
    return lambda *schemes: patrata.load(write_pack(tmp_path, *schemes))
