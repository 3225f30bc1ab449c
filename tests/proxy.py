"""An HTTP proxy on loopback, which tunnels to one server on loopback and to nothing else."""

import select
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def proxy_to(port):
    """Yield the proxy's address, and a list of each request's target and credentials."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            asked.append((self.path, self.headers["Proxy-Authorization"]))
            with socket.create_connection(("127.0.0.1", port)) as server:
                self.send_response(200)
                self.end_headers()
                other_end = {self.connection: server, server: self.connection}
                while ready := select.select(list(other_end), [], [], 30)[0]:
                    if not (data := ready[0].recv(65536)):
                        break
                    other_end[ready[0]].sendall(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{proxy.server_port}", asked
        finally:
            proxy.shutdown()
