"""Receivers on loopback, which check what they are sent by the standards and no library of ours."""

import base64
import hashlib
import hmac
import json
import secrets
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

SECRET_BYTES = bytes(range(32))
SECRET = "whsec_" + base64.b64encode(SECRET_BYTES).decode()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        request = SimpleNamespace(path=self.path, headers=self.headers, body=body)
        request.status, request.at = self.server.status, time.monotonic()
        self.server.got.append(request)
        self.server.is_answering.wait(60)
        self.send_response(request.status)
        for header in {"Content-Length": "0", **self.server.headers}.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Set `status` and `headers` for its answers, and clear `is_answering` to have it hang."""

    request_queue_size = 256

    def __init__(self, authority=None, name="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.got, self.status, self.headers = [], 201, {}
        self.is_answering = threading.Event()
        self.is_answering.set()
        self.host = f"{name}:{self.server_port}"
        self.url = f"{'https' if authority else 'http'}://{self.host}"
        if authority:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert(name).configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A sender that gave up has hung up."""


def verified(request, secret=SECRET):
    """A webhook's payload."""
    headers = request.headers
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + request.body
    digest = hmac.digest(base64.b64decode(secret.removeprefix("whsec_")), signed, hashlib.sha256)
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"
    assert abs(time.time() - int(headers["webhook-timestamp"])) < 300
    return json.loads(request.body)


class Browser:
    """The keys of a subscription at a push service."""

    def __init__(self, service_url):
        self.origin, self.auth = service_url, secrets.token_bytes(16)
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.path = f"/push/{secrets.token_hex(8)}?token=a%2Fb%2bc"
        self.subscription = {
            "endpoint": service_url + self.path,
            "expirationTime": None,
            "keys": {"p256dh": to_text(self.point), "auth": to_text(self.auth)},
        }

    def subscribe(self, api):
        assert api.send("PUT", "/me/push-subscription", self.subscription).status_code == 204
        self.server_key = api.read("/push-key")["key"]
        return self

    def notices(self, service):
        return [self._open(request) for request in service.got if request.path == self.path]

    def _open(self, request):
        """By RFC 8292 and RFC 8291."""
        token, key = request.headers["Authorization"].removeprefix("vapid t=").split(",k=")
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(from_text(signature)[at : at + 32]) for at in (0, 32))
        assert key == self.server_key
        _public(from_text(key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(from_text(signed.split(".")[1]))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() < 24 * 3600
        assert claims["sub"].startswith(("mailto:", "https:"))
        assert request.headers["Content-Encoding"] == "aes128gcm"
        assert int(request.headers["TTL"]) > 0

        salt, sender, sealed = request.body[:16], request.body[21:86], request.body[86:]
        shared = self.key.exchange(ec.ECDH(), _public(sender))
        secret = _derive(shared, self.auth, b"WebPush: info\0" + self.point + sender, 32)
        content_key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(content_key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


def to_text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_text(text):
    return base64.urlsafe_b64decode(text + "==")


def _public(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derive(secret, salt, info, length):
    return HKDF(SHA256(), length, salt, info).derive(secret)
