"""Notices by apprise, to a service of the test's own on the loopback."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from starclash import StarclashError
from starclash.club.server.notices import Notices


@pytest.mark.filterwarnings("ignore::DeprecationWarning:apprise")
def test_a_notice_reaches_the_destination_that_the_operator_named(monkeypatch):
    received = []

    class Service(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response_only(200)
            self.end_headers()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Service) as service:
        Notices([f"json://127.0.0.1:{service.server_port}"]).send("bob: your move.")
        service.handle_request()
    assert received[0]["message"] == "bob: your move."


def test_a_bad_destination_is_refused_without_being_repeated():
    with pytest.raises(StarclashError, match="destination 1 for notices is no URL") as refusal:
        Notices(["password@nowhere"])
    assert "password" not in str(refusal.value)
