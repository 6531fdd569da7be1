from contextlib import ExitStack

import pytest

from tests.support.api import App
from tests.support.running import Cluster, Serve
from tests.support.stacks import need_servers, stack

STACKS = ["sqlite", "servers"]


@pytest.fixture(scope="session")
def shared_platform(tmp_path_factory):
    """Gives each stack's one long-running platform. On the servers it has two gateways."""
    running = {}
    with ExitStack() as exits:

        def platform(name):
            if name not in running:
                if name == "servers":
                    need_servers()
                folder = tmp_path_factory.mktemp(name)
                variables = exits.enter_context(stack(name, folder, webhook_allow="127.0.0.1"))
                kind = Serve if name == "sqlite" else Cluster
                running[name] = exits.enter_context(kind(variables, folder))
            return running[name]

        yield platform


def _checked(platform):
    logged = len(platform.errors())
    yield platform
    assert platform.errors()[logged:] == []


@pytest.fixture(params=STACKS)
def platform(request, shared_platform):
    yield from _checked(shared_platform(request.param))


@pytest.fixture
def served(shared_platform):
    """For a test that no stack could change."""
    yield from _checked(shared_platform("sqlite"))


@pytest.fixture
def app(platform):
    return App(platform)


@pytest.fixture(params=STACKS)
def own_stack(request, tmp_path):
    """Makes an environment that no other test shares, from any settings."""
    if request.param == "servers":
        need_servers()
    with ExitStack() as exits:
        yield lambda **settings: exits.enter_context(stack(request.param, tmp_path, **settings))
