import pytest

from tests.clients.flaky import Flaky
from tests.support.api import App


@pytest.fixture
def app(served):
    return App(served)


@pytest.fixture
def network(served):
    with Flaky(served.urls[0]) as network:
        yield network
