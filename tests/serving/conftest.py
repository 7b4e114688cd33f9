import os
import shutil
import threading

import pytest

from afazio.serving import Workbench


@pytest.fixture(scope="package")
def server():
    with Workbench() as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


class Page:
    """The page in Chromium, used as a person would."""

    def __init__(self, browser, url, downloads):
        self.browser, self.url, self.downloads = browser, url, downloads

    def open(self, width=1000):
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.browser.get("about:blank")
        self.browser.get(self.url)
        return self

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def value(self, name):
        return self.find(f"#{name}").get_attribute("value")

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def paste(self, **fields):
        script = """const box = document.getElementById(arguments[0]); box.value = arguments[1];
            box.dispatchEvent(new Event("input", {bubbles: true}));"""
        for name, text in fields.items():
            self.run(script, name, text)
        return self

    def press(self, selector):
        self.find(selector).click()
        self.wait(lambda: not self.all("[aria-busy=true]"))
        return self

    def judge(self, **fields):
        return self.paste(**fields).press("#judge")

    @property
    def label(self):
        return self.find("[role=tabpanel]:not([hidden]) .label").text

    def wait(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.browser, 90, 0.03).until(lambda _: condition())


@pytest.fixture(scope="module")
def opened(server, tmp_path_factory):
    webdriver = pytest.importorskip("selenium.webdriver")
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("Chromium or its driver is not installed")
    options, downloads = webdriver.ChromeOptions(), tmp_path_factory.mktemp("downloads")
    options.binary_location = chromium
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync"]
    flags += ["disable-background-networking", "disable-component-update", "disable-dev-shm-usage"]
    flags += ["window-size=1000,1400", f"user-data-dir={tmp_path_factory.mktemp('chromium')}"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield Page(browser, server.url, downloads)


@pytest.fixture
def page(opened):
    return opened.open()
