import sysconfig
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def sandbox(tmp_path, monkeypatch):
    """Each test has a folder and a home of its own, with the fixtures in it."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setenv("no_proxy", "*")
    (tmp_path / "fixtures").symlink_to(ROOT / "fixtures")


@pytest.fixture
def scripts():
    return Path(sysconfig.get_path("scripts"))


@pytest.fixture
def site():
    """A local server with `/story`, and `/silent`, which never answers."""
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.set()
            if self.path == "/silent":
                done.wait()
            elif self.path == "/story":
                self.send_response(200)
                self.send_header("Content-Type", "text/plain")
                self.end_headers()
                self.wfile.write(b"The council has closed the old bridge for repairs.")
            else:
                self.send_error(404)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        done.set()
        server.shutdown()
