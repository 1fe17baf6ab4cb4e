"""The main paths again, in Firefox. Playwright drives only its own build of that browser."""

import shutil
import subprocess
import time
from pathlib import Path

import pytest
from driving import ARABIC, CHAPTERS, CHOSEN, ENGLISH, summary_of, survey
from marionette_driver.marionette import Marionette
from serving import EXAMPLES, PATIENCE


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, port):
        self.driver = Marionette(port=port)
        self.driver.start_session({"acceptInsecureCerts": False})

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def find(self, selector):
        return eventually(lambda: self.driver.find_elements("css selector", selector))[0]

    def expect(self, selector, texts):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        eventually(lambda: self.run(script, selector) == texts)

    def fill(self, selector, value):
        script = """const [field, value] = arguments;
          field.value = value;
          for (const name of ["input", "change"]) field.dispatchEvent(new Event(name));"""
        self.run(script, self.find(selector), value)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on the PATH"
    profile = tmp_path_factory.mktemp("firefox")
    # Marionette cannot drive Firefox's own viewer of JSON.
    preferences = {"marionette.port": "0", "devtools.jsonview.enabled": "false"}
    lines = (f'user_pref("{name}", {value});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            firefox = Firefox(int(eventually(lambda: port.exists() and port.read_text())))
            yield firefox
            firefox.driver.delete_session()
        finally:
            process.kill()


@pytest.fixture
def firefox(running, server):
    running.driver.navigate("about:blank")
    running.driver.navigate(server.url)
    return running


def test_a_text_is_summarized_and_survives_clear_and_back(firefox, server):
    firefox.fill("#text", "BBC: " + ARABIC)
    expected = summary_of(server, "BBC: " + ARABIC)
    firefox.expect(CHOSEN, expected)
    assert firefox.find("#text").value_of_css_property("direction") == "rtl"
    firefox.find("#clear").click()
    firefox.expect(CHOSEN, [])
    firefox.find("#undo").click()
    firefox.expect(CHOSEN, expected)
    firefox.find("#api").click()
    eventually(lambda: firefox.driver.get_url().endswith("openapi.json"))
    firefox.driver.go_back()
    firefox.expect(CHOSEN, expected)


def test_a_long_brief_and_a_question(firefox):
    firefox.fill("#text", survey(1500) + "\n\nThe lighthouse keeper retired in 1987.")
    firefox.fill("#by", "section")
    firefox.expect(".zubda-summary h3", list(CHAPTERS))
    firefox.fill("#by", "auto")
    firefox.fill("#query", "When did the lighthouse keeper retire?")
    eventually(
        lambda: (
            "1987"
            in firefox.run("return document.querySelector('.zubda-answer')?.textContent ?? ''")
        )
    )


def test_a_digest_of_files(firefox):
    files = [EXAMPLES / name for name in ("english.txt", "english-2.txt", "arabic.txt")]
    firefox.find("#picker").send_keys("\n".join(map(str, files)))
    firefox.expect(".zubda-topic summary span", ["2 documents", "1 document"])


def test_a_workbooks_column_is_picked(firefox):
    firefox.find("#picker").send_keys(str(Path(__file__).with_name("files") / "survey.xlsx"))
    firefox.fill("#files select", "What was bad")
    firefox.expect("#files small", ["3 posts"])


def test_two_methods_are_compared(firefox, server):
    firefox.fill("#text", ENGLISH)
    firefox.fill("#length", 3)
    firefox.find("#rival option:nth-child(2)")
    firefox.fill("#rival", "lead")
    firefox.expect(
        ".zubda:last-child " + CHOSEN, summary_of(server, ENGLISH, method="lead", sentences=3)
    )
