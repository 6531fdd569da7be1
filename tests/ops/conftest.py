import sys

import pytest

from tests.ops.deployment import Deployment
from tests.support.stacks import need, need_servers, stack


@pytest.fixture
def deployed(tmp_path):
    need(sys.platform == "linux", "Only Linux has a loopback address for each pod")
    need_servers()
    with stack("servers", tmp_path) as variables, Deployment(variables, tmp_path) as deployment:
        yield deployment
