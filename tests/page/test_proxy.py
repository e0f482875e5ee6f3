"""The recipe of docs/browser.md, with Caddy on loopback and a certificate of its own making."""

import os
import re
import socket
import ssl
import subprocess
import unittest

import browsers
from friend import Friend
from programs import SOURCE, Host, Program, need, scratch_folder, wait_until

ON_LOOPBACK = """{
  admin off
  local_certs
  skip_install_trust
  default_bind 127.0.0.1
  auto_https disable_redirects
}
"""


def has_certificate(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with context.wrap_socket(socket.socket(), server_hostname="table.test") as probe:
        try:
            probe.connect(("127.0.0.1", port))
        except OSError:
            return False
    return True


class Proxy(unittest.TestCase):
    def test_caddy(self):
        caddy = need("caddy")
        port = browsers.free_port()
        host = Host(self, f"--web-address=https://table.test:{port}")
        manual = (SOURCE / "docs/browser.md").read_text()
        recipe = re.search(r"hearts\.example\.org \{[^}]*\}", manual)[0]
        home = scratch_folder(self)
        (home / "Caddyfile").write_text(ON_LOOPBACK + recipe.replace("47000", str(host.port))
                                        .replace("hearts.example.org", f"table.test:{port}"))
        proxy = Program(self, caddy, "run", cwd=home, stderr=subprocess.STDOUT,
                        env={"PATH": os.environ["PATH"], "HOME": home})
        wait_until(lambda: has_certificate(port), lambda: proxy.lines)

        ben = Friend(browsers.chromium(self, "--ignore-certificate-errors"))
        ben.join(host.hear("public-north", f"https://table.test:{port}/#")).play_on()
        self.assertEqual(ben.verdict().verdict, "Deal verified")
        self.assertTrue(ben.driver.execute_script("return isSecureContext"))
