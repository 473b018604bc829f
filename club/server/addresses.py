"""The names and addresses at which this machine can be reached."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

EVERYWHERE = ("0.0.0.0", "::")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_loopback_url(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


def site_of(request: HttpRequest) -> str:
    """An address that works for other people, even if asked for at the server's own desk."""
    asked = f"{request.scheme}://{request.get_host()}"
    better = (settings.PUBLIC_URL or settings.LAN_URL) if is_loopback_url(asked) else ""
    return better or asked


def own_addresses() -> list[str]:
    ips = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return [ip if isinstance(ip, str) else ip[0] for ip in ips]


def own_hosts(host: str) -> list[str]:
    """What a request's Host header may say, for a server that listens on `host`."""
    if is_loopback(host):
        return [in_url(host)]
    name = socket.gethostname().lower()
    return [in_url(host), name, f"{name.partition('.')[0]}.local", *map(in_url, own_addresses())]


def lan_addresses(host: str) -> list[str]:
    """The addresses worth telling other people."""
    if host not in EVERYWHERE:
        return [] if is_loopback(host) else [in_url(host)]
    found = map(ip_address, own_addresses())
    return [str(ip) for ip in found if ip.version == 4 and not (ip.is_loopback or ip.is_link_local)]


class Reach:
    """Keeps the settings in step with the machine, which may join a network at any time."""

    def __init__(self, host: str, port: int) -> None:
        self.host, self.port = host, port
        self.fixed_hosts = list(settings.ALLOWED_HOSTS)
        self.lan_urls: list[str] = []

    def update(self) -> list[str]:
        """Returns the URLs on the network that are new since the last time."""
        settings.ALLOWED_HOSTS = [*self.fixed_hosts, *own_hosts(self.host)]
        known = self.lan_urls
        self.lan_urls = [f"http://{lan}:{self.port}" for lan in lan_addresses(self.host)]
        settings.LAN_URL = next(iter(self.lan_urls), "")
        return [url for url in self.lan_urls if url not in known]
