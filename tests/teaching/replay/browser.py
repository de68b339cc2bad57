"""Headless Chromium for the tests of the replay page. It opens local files only.

Selenium is imported only when it is used, so that a module's other tests run without it.
"""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PROJECTOR, PHONE = (1280, 720), (375, 667)


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, fragment="", size=PROJECTOR, dark=False, motion=False):
        """Loads the file afresh. Without `motion`, the diagram is at rest after every step."""
        self.driver.get("about:blank")
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "", "features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}]})
        self.driver.get(Path(path).resolve().as_uri() + fragment)
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".map(each => each.textContent)", selector)

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def press(self, *keys, holding=None):
        from selenium.webdriver import ActionChains
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def step(self):
        """As the page shows it, counting from 1."""
        return int(self.text("#counter").split("/")[0].replace(",", ""))

    def wait_until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait
        WebDriverWait(self.driver, 20, poll_frequency=0.05).until(lambda _: condition())

    def errors(self):
        """What has gone wrong in the page's scripts since the last call."""
        return [each["message"] for each in self.driver.get_log("browser")
                if each["level"] == "SEVERE"]


@contextlib.contextmanager
def chromium():
    """For example: `with chromium() as browser: browser.open("build/replay.html", "#step=9")`."""
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    program, driver_program = shutil.which("chromium"), shutil.which("chromedriver")
    if not program or not driver_program:
        raise RuntimeError("These tests need a browser. Install chromium and chromium-driver.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = webdriver.ChromeOptions()
        options.binary_location = program
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        for flag in [*FLAGS, f"--user-data-dir={profile}", *as_root]:
            options.add_argument(flag)
        with webdriver.Chrome(service=Service(driver_program), options=options) as driver:
            driver.set_script_timeout(300)  # One script may walk a whole recording.
            yield Browser(driver)
