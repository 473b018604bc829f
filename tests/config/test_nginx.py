"""The manual's nginx configuration, in a real nginx with a certificate of its own."""

import json
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.callers import PASSWORD, next_message
from tests.support.programs import need
from tests.support.server import ROOT, Server, wait_until
from tests.support.services import free_port, listens

pytestmark = pytest.mark.slow


@pytest.fixture
def proxied(tmp_path):
    nginx, port = need("nginx", "/usr/sbin/nginx"), free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([need("openssl"), *f"{request} {names}".split()], cwd=tmp_path, check=True)
    server = Server(tmp_path, PARLOUR_URL=f"https://localhost:{port}").start()
    site = (
        (ROOT / "docs/examples/nginx.conf")
        .read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/club.example", str(tmp_path))
        .replace(":8000", f":{server.port}")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    with subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy:
        try:
            wait_until(lambda: listens(port))
            yield server, port, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            proxy.terminate()
            server.stop()


def test_logins_sockets_and_streams_pass_through_tls(proxied):
    server, port, trust = proxied
    ana, ben = server.enrol("ana", "ben")
    game, site = ana.create("chess", ben), f"https://localhost:{port}"
    with httpx.Client(base_url=site, verify=trust, trust_env=False) as browser:
        form = {"username": "ana", "password": PASSWORD}
        form["csrfmiddlewaretoken"] = browser.get("/login").cookies["csrftoken"]
        assert browser.post("/login", data=form, headers={"Origin": site}).status_code == 302
        login = {"Origin": site, "Cookie": f"sessionid={browser.cookies['sessionid']}"}
        url = f"wss://localhost:{port}/ws/games/{game['id']}"
        with (
            connect(url, ssl=trust, additional_headers=login, proxy=None) as socket,
            browser.stream("GET", f"/api/board/game/stream/{game['id']}", headers=ben.headers) as s,
        ):
            lines = map(json.loads, filter(None, s.iter_lines()))
            assert (next(lines)["type"], next_message(socket)["game"]["you"]) == ("gameFull", 0)
            socket.send(json.dumps({"type": "action", "action": "e4"}))
            assert next_message(socket)["game"]["move_count"] == 1
            assert next(lines)["moves"] == "e2e4"
