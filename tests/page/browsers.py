"""Starts browsers that reach nothing but loopback, where the name table.test leads."""

import os
import socket
import subprocess
from glob import glob

from programs import Program, lack, need, scratch_folder, start_display, wait_until

try:
    from selenium import webdriver
except ImportError:
    webdriver = None

PHONE = (360, 640)
CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _start(test, command, capabilities, environment=os.environ):
    if not webdriver:
        lack("selenium for /usr/bin/python3")
    port = free_port()
    home = str(scratch_folder(test))
    Program(test, *command, f"--port={port}", stderr=subprocess.DEVNULL,
            env={**environment, "HOME": home, "TMPDIR": home})
    wait_until(lambda: listens(port))
    options = webdriver.common.options.ArgOptions()
    options.ignore_local_proxy_environment_variables()
    for name, value in capabilities.items():
        options.set_capability(name, value)
    driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
    test.addCleanup(driver.quit)
    return driver


def devtools(driver, command, **parameters):
    """Gives Chromium a command of its DevTools protocol."""
    driver.command_executor._commands["devtools"] = ("POST", "/session/$sessionId/goog/cdp/execute")
    return driver.execute("devtools", {"cmd": command, "params": parameters})["value"]


def resize(driver, size):
    devtools(driver, "Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
             deviceScaleFactor=1, mobile=size[0] < 1000)


def chromium(test, *flags, language="en"):
    """With a phone's size and touch screen."""
    # Chromium's sandbox refuses to run as root.
    flags = [*CHROMIUM_FLAGS, *flags, f"--accept-lang={language}",
             *["--no-sandbox"] * (os.geteuid() == 0)]
    options = {"binary": need("chromium", "chromium-browser"), "args": flags}
    driver = _start(test, [need("chromedriver")], {"goog:chromeOptions": options})
    resize(driver, PHONE)
    devtools(driver, "Emulation.setTouchEmulationEnabled", enabled=True)
    return driver


def firefox(test):
    """Its requests for any other name go to a proxy that never answers."""
    dead_end = socket.socket()
    test.addCleanup(dead_end.close)
    dead_end.bind(("127.0.0.1", 0))
    preferences = {"network.dns.localDomains": "table.test", "network.proxy.type": 1,
                   "network.proxy.socks": "127.0.0.1", "network.proxy.socks5_remote_dns": True,
                   "network.proxy.socks_port": dead_end.getsockname()[1],
                   "network.proxy.no_proxies_on": "table.test", "network.trr.mode": 5,
                   "network.proxy.failover_direct": False, "network.proxy.allow_bypass": False,
                   "network.connectivity-service.enabled": False,
                   "network.captive-portal-service.enabled": False}
    options = {"binary": need("firefox-esr", "firefox"), "args": ["-headless"],
               "prefs": preferences}
    return _start(test, [need("geckodriver"), f"--websocket-port={free_port()}"],
                  {"moz:firefoxOptions": options})


def webkit(test):
    """It asks for nothing by itself, and cannot map a name: give it 127.0.0.1."""
    driver = need("WebKitWebDriver")
    browser = need("MiniBrowser", *glob("/usr/lib*/**/webkit2gtk-4.*/MiniBrowser"))
    environment = {**start_display(test), "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                   "NO_AT_BRIDGE": "1"}
    options = {"binary": browser, "args": ["--automation"]}
    return _start(test, [driver], {"webkitgtk:browserOptions": options}, environment)
