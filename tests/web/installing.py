"""Install the client from a host that a test can take down or upgrade."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from games.web.release import ROOT
from tests.stack import eventually

# The worker fetches hundreds of files one at a time. The limit only stops a hang.
INSTALL_SECONDS = 300
LATER = {ROOT: "/static/client/later", "/static/catalogues/": "/static/catalogues/later"}


@contextmanager
def proxy_to(stack):
    """A proxy to the stack, which can go `down`, and pass it off as a `later` release."""

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            if server.down == "behind a proxy":
                self.send_error(502)
            if server.down or "/stream?" in self.path:
                return
            gone = server.later and self.path.startswith(ROOT)
            renamed, path = LATER if server.later else {}, self.path
            for present, later in renamed.items():
                path = path.replace(later, present)
            answer = client.request(
                self.command,
                "/static/gone" if gone else path,
                headers=dict(self.headers),
                content=self.rfile.read(int(self.headers["Content-Length"] or 0)),
            )
            body = answer.content
            for present, later in renamed.items():
                body = body.replace(present.encode(), later.encode())
            self.send_response(answer.status_code)
            for name in ("Content-Type", "Cache-Control", "Content-Security-Policy"):
                self.send_header(name, answer.headers.get(name, ""))
            self.end_headers()
            with suppress(ConnectionError):  # the page was left
                self.wfile.write(body)

        do_GET = do_HEAD = do_PATCH = do_POST = relay  # noqa: N815

        def log_message(self, *_):
            pass

    with (
        httpx.Client(base_url=stack.url, trust_env=False) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server,
    ):
        server.down = server.later = False
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def installed(visitor, host, path, api=None, **options):
    player = visitor(api, base_url=host.url, service_workers="allow", **options)
    player.expect_failed_requests("net::ERR_", "502")
    player.open(path)
    is_controlled = "navigator.serviceWorker.controller !== null"
    eventually(lambda: player.page.evaluate(is_controlled), INSTALL_SECONDS)
    return player
