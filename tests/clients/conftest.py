import pytest

from parlour_client import Parlour
from tests.clients.flaky import Flaky
from tests.support.api import App


@pytest.fixture
def app(served):
    return App(served)


@pytest.fixture
def network(served):
    with Flaky(served.urls[0]) as network:
        yield network


@pytest.fixture
def server(app, network):
    with Parlour(network.url, app.credential, backoff_s=0.01) as server:
        yield server


@pytest.fixture
def ama(server):
    return server.acting_as(server.sign_in("ama", "Ama Ọlá")["id"])


@pytest.fixture
def kofi(server):
    return server.acting_as(server.sign_in("kofi", "Kofi")["id"])
