"""A server-sent event client on a plain socket, so that tests control every byte it reads."""

import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlencode


class Stream:
    def __init__(self, port, game, *, headers=None, receive_buffer=None, **query):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.connection.sock = socket.socket()
        self.connection.sock.settimeout(60)
        if receive_buffer:
            self.connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.connection.sock.connect(("127.0.0.1", port))
        path = f"/api/v1/games/{game['id']}/stream?{urlencode(query)}"
        self.connection.request("GET", path, headers=headers or {})
        self.response = self.connection.getresponse()
        self.status = self.response.status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.response.close()
        self.connection.close()

    def __iter__(self):
        """The frames, to the stream's clean end."""
        seq = None
        while line := self.response.readline():
            name, _, value = line.partition(b": ")
            if name == b"id":
                seq = int(value)
            elif name == b"data":
                frame = json.loads(value)
                assert frame["event"]["seq"] == frame["game"]["version"] == seq
                yield frame

    def until(self, version):
        """The seqs that arrive, up to and with this one."""
        seqs = []
        for frame in self:
            seqs.append(frame["event"]["seq"])
            if seqs[-1] >= version:
                break
        return seqs
