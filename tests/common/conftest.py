import pytest

from parlour_cli import databases
from parlour_common.settings import read_settings


@pytest.fixture
def settings(own_stack):
    settings = read_settings(own_stack())
    databases.migrate(settings)
    return settings
