"""Keep a URL that a caller chose from reaching the host's own network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from yarl import URL

_IPV6_INTERNET = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
_IETF_PROTOCOLS = ip_network("192.0.0.0/24")  # Before 3.11.10, Python counts most of it as global.


class AddressRefused(OSError):
    """The URL is not https, or its host has no public address."""


def parse(url: str) -> URL:
    """Parse a URL. The checks and the sender both use this, so they see the same host."""
    # Without `encoded`, yarl would rewrite the percent-escapes in a token.
    return URL(url, encoded=url.isascii())


def is_public(text: str) -> bool:
    """Check whether an IP address is on the public internet, and so is any that it stands for."""
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if embedded := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(embedded))
        return address.is_global and address in _IPV6_INTERNET
    return address.is_global and not address.is_multicast and address not in _IETF_PROTOCOLS


def public_socket(address_info: tuple[Any, ...]) -> socket.socket:
    """Open a socket for an address that is about to be connected to, if that address is public.

    A check of the host's name would not do, because the name can resolve differently next time.
    """
    family, kind, protocol, _, (address, *_) = address_info
    if not is_public(address):
        raise AddressRefused("The address is not public.")
    return socket.socket(family, kind, protocol)
