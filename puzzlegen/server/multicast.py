"""The sockets of the multicast group."""

import socket
import sys
from ipaddress import ip_address
from typing import NamedTuple

from puzzlegen.server.settings import Settings

_LOOPBACK = "127.0.0.1"
_SYSTEMS_CHOICE = "0.0.0.0"


class Route(NamedTuple):
    interface: str
    ttl: int


def multicast_route(local_address: str, settings: Settings) -> Route:
    """Multicast goes where TCP goes, and from loopback never any further."""
    local = ip_address(local_address)
    if local.is_loopback:
        return Route(_LOOPBACK, ttl=0)
    interface = settings.multicast_interface or (local if local.version == 4 else _SYSTEMS_CHOICE)
    return Route(str(interface), settings.multicast_ttl)


def sending_socket(route: Route) -> socket.socket:
    sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        interface = socket.inet_aton(route.interface)
        sender.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, interface)
        sender.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, route.ttl)
        sender.setblocking(False)
    except OSError:
        sender.close()
        raise
    return sender


def receiving_socket(group: str, port: int, interface: str) -> socket.socket:
    receiver = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        membership = socket.inet_aton(group) + socket.inet_aton(interface)
        receiver.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        receiver.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        receiver.bind(("" if sys.platform == "win32" else group, port))
    except OSError:
        receiver.close()
        raise
    return receiver
