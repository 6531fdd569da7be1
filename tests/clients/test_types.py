from scripts import client_types
from tests.support.api import http


def test_the_clients_types_are_those_that_the_server_describes(served):
    document = http.get(f"{served.urls[0]}/openapi.json").json()
    for path, text in client_types.files(document).items():
        assert path.read_text() == text, "Run python -m scripts.client_types"
