import functools
import http.server
import threading

import pytest

from sandworld import ComputerUse


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder, and the origin that serves it."""
    folder = tmp_path_factory.mktemp("site")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def computer(site, tmp_path_factory):
    with ComputerUse.launch("--allow-origin", site[1], "--data", str(tmp_path_factory.mktemp("data"))) as client:
        yield client


@pytest.fixture
def default_server(computer, monkeypatch):
    """Makes a bare ComputerUse() reach the shared server."""
    monkeypatch.setenv("SANDWORLD_URL", computer.url)
    monkeypatch.setenv("SANDWORLD_TOKEN", computer.token)
