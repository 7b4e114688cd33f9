import http.client
import json
import os
import shutil
import threading

import pytest

from afazio import InputError
from afazio.serving import MAX_BODY, Workbench

PAIR = {"premises": ["A cavapoo barked."], "hypothesis": "A dog barked."}
FACT = "hypernym(noun, cavapoo, dog)."


@pytest.fixture(scope="module")
def server():
    with Workbench() as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    webdriver = pytest.importorskip("selenium.webdriver")
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("Chromium or its driver is not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync"]
    flags += ["disable-background-networking", "disable-component-update", "disable-dev-shm-usage"]
    flags += ["window-size=1000,1400", f"user-data-dir={tmp_path_factory.mktemp('chromium')}"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as opened:
        opened.implicitly_wait(120)
        yield opened


def post(server, body, **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    try:
        connection.request(
            "POST", "/judge", body if isinstance(body, str) else json.dumps(body), headers
        )
        response = connection.getresponse()
        return response.status, json.load(response)
    finally:
        connection.close()


def find(browser, selector):
    return browser.find_element("css selector", selector)


def submit(browser, server, **fields):
    browser.get(server.url)
    for name, text in fields.items():
        find(browser, f"#{name}").send_keys(text)
    find(browser, "#judge").click()


def test_facts_hold_for_their_own_request_alone(server):
    labels = [post(server, PAIR | {"facts": facts})[1]["label"] for facts in ("", FACT, "", FACT)]
    assert labels == ["neutral", "entailment"] * 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("{", "not JSON"),
        ([], "send an object"),
        ({"premises": ["Ann sang."]}, "the hypothesis must be text"),
        (PAIR | {"facts": 3}, "facts must be text"),
        (PAIR | {"facts": f"{FACT}\nhypernim(noun, a, b)."}, "facts, line 2"),
        (PAIR | {"facts": ":- writeln(ran)."}, "facts, line 1"),
    ],
)
def test_bad_requests_are_told_why(server, body, message):
    status, answer = post(server, body)
    assert status == 400
    assert message in answer["error"]


def test_only_local_pages_are_answered(server):
    assert server.server_address[0] == "127.0.0.1"
    assert post(server, PAIR, Host=f"localhost:{server.server_port}")[0] == 200
    assert post(server, "", Host=f"localhost.example:{server.server_port}")[0] == 403
    assert post(server, "", Origin="http://elsewhere.example")[0] == 403
    assert post(server, "", **{"Content-Length": str(MAX_BODY + 1)})[0] == 413


def test_a_busy_port_is_named(server):
    with pytest.raises(InputError, match="--port"):
        Workbench(port=server.server_port)


def test_a_suggested_fact_is_added_with_one_click(server, browser):
    submit(browser, server, premises=PAIR["premises"][0], hypothesis=PAIR["hypothesis"])
    assert "Nothing is a dog." in find(browser, ".neutral .countermodel").text
    find(browser, f'button[value="{FACT}"]').click()
    assert FACT[:-1] in find(browser, ".entailment .proof").text
    assert find(browser, "#facts").get_attribute("value") == FACT


def test_a_word_lights_up_in_every_layer(server, browser):
    from selenium.webdriver import ActionChains

    browser.get(server.url)
    find(browser, "button[value=quantifier]").click()
    ActionChains(browser).move_to_element(find(browser, ".proof [data-word]")).perform()
    lit = browser.execute_script(
        """const yellow = "rgb(255, 231, 146)", style = getComputedStyle;
        return [...document.querySelectorAll("span[data-word], rect.word")]
            .filter(part => [style(part).backgroundColor, style(part).fill].includes(yellow))
            .map(part =>
                part.tagName + " " + (part.textContent || part.nextElementSibling.innerHTML))"""
    )
    assert set(lit) == {"SPAN animal", "rect animal"}


def test_markup_stays_text_and_nothing_is_fetched(server, browser):
    markup = '</textarea><img id="planted"><script>document.title = "ran"</script> & "Ann" sang.'
    submit(browser, server, premises=markup, hypothesis=markup)
    assert find(browser, ".verdict dd").text == markup
    assert find(browser, "#premises").get_attribute("value") == markup
    assert browser.execute_script("return document.querySelectorAll('img, script').length") == 0
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    submit(browser, server, premises="Ann sang.", hypothesis="Ann sang.", facts="'<b>x</b>'(y).")
    assert "<b>x</b>" in find(browser, "#error").text
