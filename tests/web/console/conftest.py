import pytest

from tests.support.staff import staff
from tests.web.browsing import DESKTOP
from tests.web.console.driving import Console


@pytest.fixture
def console(app, open_page):
    """Opens the console, signed in with a role or not at all.

    A breach of the content security policy is a console error, and so fails any test.
    """

    def console(role=None, size=DESKTOP):
        token = role and staff(app, role).credential
        return Console(open_page(size), app.platform, token)

    return console
