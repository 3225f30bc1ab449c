"""Choose the proxy for an outgoing request, from the standard environment variables.

aiohttp ignores those variables unless it is given `trust_env`. That option also sends passwords
from ~/.netrc, and fails a request that has its own Authorization header, as every push does.
"""

from urllib.parse import urlsplit
from urllib.request import getproxies_environment, proxy_bypass

from config.formats import is_secure_url


def proxy_for(url: str) -> str | None:
    """Return HTTPS_PROXY or HTTP_PROXY, unless NO_PROXY names the URL's host."""
    parts = urlsplit(url)
    proxy = getproxies_environment().get(parts.scheme)
    if not proxy or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    if parts.scheme == "http" and is_secure_url(url):
        return None  # Plain HTTP to loopback is safe only because it never leaves this machine.
    return proxy if "://" in proxy else f"http://{proxy}"
