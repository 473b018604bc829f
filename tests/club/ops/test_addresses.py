"""A server that starts before its machine has joined the network."""

import sys

import pytest

from tests.support.callers import HTTP
from tests.support.server import wait_until

pytestmark = pytest.mark.slow

# The machine's addresses are whatever a file says. Requests still go to loopback.
ROAMING = """
import pathlib, ifaddr
from config.cli import main

def adapters():
    ips = [ifaddr.IP(ip, 24, "wlan") for ip in pathlib.Path("addresses").read_text().split()]
    return [ifaddr.Adapter("wlan", "wlan", ips)]

ifaddr.get_adapters = adapters
main()
"""


def test_an_address_that_comes_later_is_served_announced_and_shared(own_server):
    server, addresses = own_server, own_server.folder / "addresses"
    server.program = [sys.executable, "-c", ROAMING]
    addresses.write_text("")
    (teacher,) = server.start("--host", "0.0.0.0").enrol("teacher", organiser=True)
    login = {"Cookie": f"sessionid={teacher.session}"}

    def status_at(address):
        return HTTP.get(f"{server.url}/login", headers={"Host": address}).status_code

    assert status_at("192.0.2.7") == 400
    for address in ("192.0.2.7", "192.0.2.8"):
        addresses.write_text(address)
        url = f"http://{address}:{server.port}"
        wait_until(lambda url=url: f"On your network: {url}\n" in server.output)
        assert status_at(address) == 200
        assert url in HTTP.get(f"{server.url}/admin/desk/join", headers=login).text
    assert status_at("192.0.2.7") == 400
    assert status_at("localhost") == 200
    assert server.output.count("On your network") == 2
