"""Headless Firefox, driven through its own Marionette port since Debian has no geckodriver."""

import contextlib
import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 60  # seconds


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self.receive()  # its greeting
        self.send("NewSession")

    def receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result.get("value")

    def run(self, script, *arguments):
        """The script sees the page's own globals, as it does in Chromium."""
        return self.send("ExecuteScript", args=[f"(function () {{{script}\n}})", arguments],
                         script="return window.eval(arguments[0])(...arguments[1])")

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def click(self, selector):
        element = self.send("FindElement", using="css selector", value=selector)
        self.perform("pointer", [{"type": "pointerMove", "origin": element, "x": 0, "y": 0},
                                 {"type": "pointerDown", "button": 0},
                                 {"type": "pointerUp", "button": 0}])

    def press(self, *keys):
        self.perform("key", [{"type": move, "value": key}
                             for key in keys for move in ["keyDown", "keyUp"]])

    def perform(self, device, actions):
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])


def port_written_in(profile):
    file, deadline = Path(profile, "MarionetteActivePort"), time.monotonic() + PATIENCE
    while not (file.exists() and file.read_text()):
        assert time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(file.read_text())


@contextlib.contextmanager
def firefox(downloads):
    """It has no motion, and saves files in `downloads`."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        raise RuntimeError("This test needs Firefox. Install firefox-esr.")
    settings = {"marionette.port": 0, "ui.prefersReducedMotion": 1,
                "browser.download.folderList": 2, "browser.download.dir": str(downloads),
                "browser.download.alwaysOpenPanel": False}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()))
        with subprocess.Popen([program, "--headless", "--marionette", "--profile", profile],
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                address = "127.0.0.1", port_written_in(profile)
                with socket.create_connection(address, PATIENCE) as connection:
                    yield Firefox(connection.makefile("rwb"))
            finally:
                process.terminate()
