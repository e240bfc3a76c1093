"""Walks a student's and the staff's paths through `judge serve` in Chromium.

The variable JUDGE names the binary, if it is not build/bin/judge.
"""

import base64
import csv
import functools
import http.server
import json
import os
import subprocess
import tempfile
import threading
import unittest
import urllib.request
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path

from browser import start_chromium
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

JUDGE = Path(os.environ.get("JUDGE", "build/bin/judge")).resolve()
HOSTILE = "</pre><img src=x onerror=alert(1)><script>alert(2)</script>"
PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
    "AAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n"
RIGHT_IN_C = """#include <stdio.h>
int main(void) {
  long long a, b;
  if (scanf("%lld %lld", &a, &b) != 2) return 1;
  printf("%lld\\n", a + b);
}
"""
OVERFLOWS = """#include <stdio.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 1;
  int sum = a + b;
  printf("%d\\n", sum);
}
"""
VALIDATOR = """#include <stdio.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) == 2) return 0;
  fputs("expected two numbers", stderr);
  return 1;
}
"""
DUE = datetime.now(timezone(timedelta(hours=9))) + timedelta(hours=5, minutes=30)
COURSE = {
    "course.yaml": f"""timezone: Asia/Seoul
assignments:
  hw0:
    problems: [greet]
    due: {DUE - timedelta(hours=8):%Y-%m-%d %H:%M}
    late: {{per_day: 10%}}
    attempts: 1
  hw1: {{problems: [sum, twice], due: "{DUE:%Y-%m-%d %H:%M}"}}
  hw2: {{problems: [later], opens: "{DUE:%Y-%m-%d %H:%M}"}}
""",
    "roster.csv": f"id,name\ns001,\ns002,{HOSTILE}\n"
    + "".join(f"s{n:03},\n" for n in range(3, 12)),
    "problems/sum/problem.yaml": "title: Sum\nvalidator: validator.c\n",
    "problems/sum/validator.c": VALIDATOR,
    "problems/sum/statement.md": f"# Sum\n\nPrint $a + b$. {HOSTILE}\n\n![A dot](dot.png)\n",
    "problems/sum/dot.png": PICTURE,
    "problems/sum/tests/samples.yaml": "cases: [{input: 1 2}, {input: -5 3}]\n",
    "problems/sum/tests/main.yaml": "cases: [{input: 2147483647 1}]\n",
    "problems/sum/tests/secret.yaml": "hidden: true\ncases: [{input: 7654321 0}]\n",
    "reference/sum.c": RIGHT_IN_C,
    "problems/twice/problem.yaml": "title: Twice\n",
    "problems/twice/tests/samples.yaml": "cases: [{code: print(twice(4))}]\n",
    "reference/twice.py": "def twice(x):\n    return 2 * x\n",
    "problems/greet/problem.yaml": "title: Greet\n",
    "problems/greet/tests/samples.yaml": "cases: [{args: [big world]}]\n",
    "reference/greet.py": "import sys\nprint('hello', sys.argv[1])\n",
    "problems/later/problem.yaml": "title: Later\n",
    "problems/later/tests/samples.yaml": "cases: [{input: 1 2}]\n",
    "reference/later.py": RIGHT,
}


def write_files(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.url = "http://127.0.0.1:0"

    def start(self):
        self.process = subprocess.Popen(
            [JUDGE, "serve", "-C", "course", "--data", "data", "--roster", "course/roster.csv"]
            + ["--listen", self.url.removeprefix("http://")],
            cwd=self.folder,
            env=os.environ | {"JUDGE_CACHE_DIR": str(self.folder / "cache")},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = self.process.stdout.readline().split()[-1]

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def link(self, person):
        with open(self.folder / "data/links.csv", encoding="utf-8-sig") as file:
            return next(row["link"] for row in csv.DictReader(file) if row["student"] == person)

    def token(self, person):
        return self.link(person).rsplit("/", 1)[1]

    def call(self, person, path, body=None):
        request = urllib.request.Request(
            f"{self.url}/api/{path}",
            body and json.dumps(body).encode(),
            {"Authorization": f"Bearer {self.token(person)}", "Content-Type": "application/json"},
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def submit(self, person, source):
        return self.call(person, "submissions", {"problem": "sum", "files": {"a.py": source}})["id"]


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Served(unittest.TestCase):
    """The tests share one server and one browser, and each has students of its own."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_files(cls.folder / "course", COURSE)
        cls.server = Server(cls.folder)
        cls.server.start()
        cls.addClassCleanup(cls.server.stop)
        cls.browser = cls.enterClassContext(start_chromium())
        settings = {"behavior": "allow", "downloadPath": str(cls.folder / "downloads")}
        cls.browser.execute_cdp_cmd("Browser.setDownloadBehavior", settings)

    def setUp(self):
        self.expected_logs = []

    def tearDown(self):
        self.browser.switch_to.default_content()
        names = self.js("return performance.getEntriesByType('resource').map(e => e.name)")
        own = (f"{self.server.url}/", f"blob:{self.server.url}/", "data:")
        self.assertEqual([name for name in names if not name.startswith(own)], [])
        self.assert_page_is_sound()
        # A script error, a refused request, or anything that the policy had to block, is logged.
        logs = [entry["message"] for entry in self.browser.get_log("browser")]
        self.assertEqual([m for m in logs if not any(e in m for e in self.expected_logs)], [])

    def assert_page_is_sound(self):
        overflow = "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
        self.assertEqual(self.js(overflow), 0)
        markup = "[onerror], [src=x], #page script"
        self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, markup), [])

    def js(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def wait(self, condition):
        return WebDriverWait(self.browser, 30, 0.03).until(lambda _: condition())

    def texts(self, selector):
        return self.js(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter(e => e.checkVisibility() && !e.closest('[inert]'))"
            ".map(e => e.textContent.trim())",
            selector,
        )

    def see(self, selector, text=""):
        try:
            self.wait(lambda: any(text in found for found in self.texts(selector)))
        except TimeoutException:
            self.fail(f"No {selector} has {text!r} in:\n{self.find('body').text}")

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector, text=""):
        script = (
            "return [...document.querySelectorAll(arguments[0])].find(e => e.checkVisibility() &&"
            " !e.closest('[inert], [aria-disabled]') && e.textContent.includes(arguments[1]))"
        )
        self.wait(lambda: self.js(script, selector, text)).click()

    def answer(self, choice):
        self.click("dialog button", choice)
        self.wait(lambda: not self.js("return document.querySelector('dialog')"))

    def press(self, *keys, holding=()):
        actions = webdriver.ActionChains(self.browser)
        for key in holding:
            actions.key_down(key)
        actions.send_keys(*keys)
        for key in holding:
            actions.key_up(key)
        actions.perform()

    def has_focus(self, selector):
        return self.js("return document.activeElement.matches(arguments[0])", selector)

    def tab_to(self, selector, backwards=False):
        for _ in range(30):
            if self.has_focus(selector):
                return
            self.press(Keys.TAB, holding=[Keys.SHIFT] if backwards else [])
        self.fail(f"Tab does not reach {selector}")

    def set_width(self, width):
        # A window cannot be made as narrow as a phone.
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def sign_in(self, person, width):
        self.set_width(width)
        self.browser.get(self.server.link(person))
        self.see(".who", person)
        self.see("h1", "Problems")
        self.assertNotIn(self.server.token(person), self.browser.current_url)

    def open_problem(self, title):
        self.click(".problems a", title)
        self.see(".summary h1", title)

    def source(self):
        return self.js("return document.querySelector('.CodeMirror').CodeMirror.getValue()")

    def write(self, source):
        self.js(
            "const editor = document.querySelector('.CodeMirror').CodeMirror;"
            "editor.execCommand('selectAll'); editor.replaceSelection(arguments[0])",
            source,
        )

    def upload(self, files):
        write_files(self.folder / "uploads", files)
        self.find("#picker").send_keys("\n".join(str(self.folder / "uploads" / f) for f in files))

    def set_text(self, selector, text):
        self.find(selector).clear()
        self.find(selector).send_keys(text)

    def download(self, button, name):
        self.click(button)
        file = self.folder / "downloads" / name
        self.wait(lambda: file.exists() and file.stat().st_size)
        return file

    def enter_class_page(self):
        self.browser.switch_to.default_content()
        self.see("iframe:not(.loading)")
        self.browser.switch_to.frame(self.find("iframe:not(.loading)"))

    def test_a_student_goes_from_a_wrong_answer_to_a_right_one(self):
        self.sign_in("s001", 1280)
        self.assertEqual(self.texts(".problems b"), ["Greet", "Sum", "Twice"])
        self.assertEqual(self.texts("#top nav a"), ["Problems", "Submissions"])
        self.see(".assignment .meta", f"{DUE:%H:%M} (in 5 hours)")
        self.open_problem("Sum")
        self.see(".statement .katex", "a+b")
        self.see(".statement", "alert(2)")
        self.assertEqual(self.find(".statement img").get_property("naturalWidth"), 1)
        self.assertEqual(self.texts("h1"), ["Sum"])
        self.click("#submit")
        self.see(".errors", "no program yet")

        Select(self.find("#language")).select_by_value("c")
        self.write(OVERFLOWS)
        self.browser.refresh()
        self.see(".file-tabs", "solution.c")
        self.assertEqual(self.source(), OVERFLOWS)
        self.see(".cm-keyword", "return")
        self.click("[aria-label='Run example 2']")
        self.see("#run-output", "Ended normally")
        self.assertEqual(self.texts("#run-output pre"), ["-2", "-2"])
        self.set_text("#input", "one")
        self.click("#run")
        self.see("#run-output", "xpected two numbers")
        self.see("#run-output", "Runtime error")

        self.click("#submit")
        self.see(".outcome", "WA")
        self.see(".counterexample", "Expected")
        self.see(".fault-note", "overflow")
        self.assertEqual(self.texts(".source .fault"), ["int sum = a + b;"])
        self.assertNotIn("7654321", self.browser.page_source)
        self.assert_page_is_sound()
        self.write(RIGHT_IN_C)
        self.assertEqual(self.texts(".fault-note"), [])
        self.click("#submit")
        self.see(".outcome", "AC")
        self.see("#standing", "100 / 100")

        self.click("#attempts-tab")
        self.see("#attempts li:first-child", "This attempt counts")
        self.click("#attempts a", "Wrong answer")
        self.click("#edit")
        self.answer("Replace")
        self.assertEqual(self.source(), OVERFLOWS)
        self.see(".fault-note")
        self.click("#sign-out")
        self.answer("Sign out")
        self.see("h1", "sign in")
        self.assertNotRegex(self.js("return Object.keys(localStorage).join()"), "s001|token")

    def test_a_student_on_a_phone_uploads_files(self):
        self.sign_in("s002", 390)
        self.see(".who", HOSTILE)
        self.assert_page_is_sound()
        self.open_problem("Sum")
        legacy = "# coding: latin-1\n# café\ndef add(a, b):\n    return a + b\n".encode("latin-1")
        main = f"from adding import add\nprint(add(1, 2), '{HOSTILE}')\n"
        self.upload({"main.py": main, "adding.py": legacy})
        self.click(".file-tabs button", "adding.py")
        self.see(".editor .empty", "not UTF-8")
        self.assertEqual(self.texts(".file-tabs button"), ["main.py", "adding.py"])
        self.click("#run")
        self.see("#run-output pre", f"3 {HOSTILE}")
        self.click("#submit")
        self.see(".report .panes", HOSTILE)
        top = self.js("return arguments[0].getBoundingClientRect().top", self.find(".outcome"))
        self.assertTrue(0 <= top < 400, top)
        self.assert_page_is_sound()
        number = self.server.call("s002", "submissions")["submissions"][0]["id"]
        files = self.server.call("s002", f"submissions/{number}/files")["files"]
        self.assertEqual(base64.b64decode(files["adding.py"]["base64"]), legacy)

        self.js(
            "const dataTransfer = new DataTransfer();"
            "dataTransfer.items.add(new File([arguments[0]], 'dropped.py'));"
            "document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))",
            RIGHT,
        )
        self.answer("Use only the upload")
        self.click("#new-file")
        self.press("<b>.py", Keys.ENTER)
        self.see(".file-tabs [aria-pressed=true]", "<b>.py")
        self.click("#remove")
        self.click("#rename")
        self.press("sum.pdf", Keys.ENTER)
        self.see(".file-tabs", "sum.pdf")
        self.assertEqual((self.texts(".file-tabs button"), self.source()), (["sum.pdf"], RIGHT))

        self.click("#top a", "Submissions")
        self.click(".submissions a", "Wrong answer")
        self.see(".report .panes", HOSTILE)

    def test_a_student_needs_only_the_keyboard(self):
        self.sign_in("s003", 1280)
        self.tab_to("[href$='/sum']")
        self.press(Keys.ENTER)
        self.see(".summary h1", "Sum")
        self.tab_to("#language")
        self.press("Python")
        self.tab_to(".CodeMirror textarea")
        # The later cases are slow, so that the samples' verdicts are seen while it still runs.
        self.press("import time\n", RIGHT, "time.sleep(a > 99)\n", Keys.TAB)
        self.assertTrue(self.has_focus(".CodeMirror textarea"))
        self.press(Keys.ESCAPE, Keys.TAB)
        self.assertTrue(self.has_focus("#run"))
        self.tab_to("#input")
        self.press("a", holding=[Keys.CONTROL])
        self.press("20 22")
        self.press(Keys.ENTER, holding=[Keys.CONTROL])
        self.see("#run-output pre", "42")
        self.assertEqual(self.texts("#run-output pre"), ["42"])
        self.press(Keys.ENTER, holding=[Keys.CONTROL, Keys.SHIFT])
        self.see(".case-row .good")
        self.see(".outcome", "AC")
        self.tab_to(".CodeMirror textarea", backwards=True)
        self.press(Keys.ESCAPE)
        self.tab_to("#result-tab", backwards=True)
        self.press(Keys.RIGHT)
        self.see("#attempts a", "Accepted")
        self.tab_to("#attempts a")
        self.press(Keys.ENTER)
        self.see(".outcome", "AC")
        self.assertTrue(self.has_focus("#result-tab"))

    def test_arguments_functions_lateness_and_the_last_attempt(self):
        self.sign_in("s004", 390)
        self.open_problem("Twice")
        self.upload({"twice.py": COURSE["reference/twice.py"]})
        self.see(".file-tabs", "twice.py")
        self.set_text("#statements", "print(twice(21))")
        self.click("#run")
        self.see("#run-output pre", "42")

        self.click("#top a", "Problems")
        self.open_problem("Greet")
        self.upload({"greet.py": COURSE["reference/greet.py"]})
        self.see(".file-tabs", "greet.py")
        self.click("#run")
        self.see("#run-output figure:first-child", "hello big world")
        self.see("#late-work .note")
        self.click("#submit")
        self.see("dialog", "last attempt")
        self.answer("Submit")
        self.see("#standing", "90 / 100")
        self.expected_logs = ["api/submissions - Failed to load"]
        self.click("#submit")
        self.answer("Submit")
        self.see(".errors .advice")
        self.assertEqual(self.source(), COURSE["reference/greet.py"])

    def test_staff_watch_the_class(self):
        self.server.submit("s005", f"print('{HOSTILE}')")
        self.wait(lambda: self.server.call("s005", "submissions")["submissions"][0]["verdict"])
        self.sign_in("staff", 1280)
        self.see(".problems b", "Later")
        self.tab_to("[href='#/class']", backwards=True)
        self.press(Keys.ENTER)
        self.enter_class_page()
        self.see("#heat tbody th", HOSTILE)
        self.click("#heat thead th button", "Student")
        self.find("#find").send_keys("s00")
        self.server.submit("s006", RIGHT)
        self.browser.switch_to.default_content()
        self.assertEqual(self.find("#assignment").get_property("value"), "hw1")
        accepted = (
            "const page = document.querySelector('iframe:not(.loading)').contentDocument;"
            "return page.querySelector('[data-who=s006] .outcome .good') !== null"
        )
        self.wait(lambda: self.js(accepted))
        self.press("5")
        self.enter_class_page()
        self.assertEqual(self.find("#find").get_property("value"), "s005")
        self.assertEqual(self.texts("#heat [aria-sort=descending]"), ["Student"])
        self.press(Keys.ENTER, Keys.ENTER)
        self.see(":target .panes", HOSTILE)
        self.assert_page_is_sound()
        self.tab_to(":target .attempts a")
        self.press(Keys.ENTER)
        self.browser.switch_to.default_content()
        self.see(".submissions b", "s005")
        self.assertEqual(self.texts(".submissions b"), ["s005 · Sum"])
        Select(self.find("#student")).select_by_value("")
        self.see(".submissions b", "s006")
        self.server.submit("s007", RIGHT)
        self.click(".submissions a", "s007")
        self.see(".outcome", "AC")

    def test_staff_on_a_phone_download_and_regrade(self):
        self.server.submit("s008", RIGHT)

        def graded():
            state = self.server.call("staff", "class")
            return state["waiting"] + state["running"] == 0

        self.wait(graded)
        self.sign_in("staff", 390)
        self.click("#top a", "Class")
        self.enter_class_page()
        self.assert_page_is_sound()
        self.browser.switch_to.default_content()
        self.assertIn("s008,,100,AC", self.download("#download-csv", "hw1.csv").read_text())
        self.assertIn("grades", json.loads(self.download("#download-json", "hw1.json").read_text()))
        with zipfile.ZipFile(self.download("#download-zip", "hw1.zip")) as archive:
            self.assertIn("s008", "".join(archive.namelist()))

        self.expected_logs = ["status of 409"]
        more = self.folder / "course/problems/sum/tests/more.yaml"
        more.write_text("cases: [{inptu: 5 5}]\n")
        self.click("#regrade")
        self.see(".errors", "inptu")
        self.assert_page_is_sound()
        more.write_text("cases: [{input: 5 5}]\n")
        self.click("#regrade")
        self.see("#regraded", "will be graded again")

    def test_staff_read_a_similar_pair_side_by_side(self):
        body = "".join(f"    a = a * N + {k} - a // {k}\n" for k in range(1, 40))
        steps = [f"def fN(a):\n{body}    return a\n".replace("N", n) for n in "123"]
        self.server.submit("s010", "".join(steps) + f"# {HOSTILE}\n")
        self.server.submit("s011", "".join(reversed(steps)).replace("a ", "a  "))
        self.wait(lambda: len(self.server.call("staff", "similar")["pairs"]))
        for width in (1280, 390):
            self.sign_in("staff", width)
            self.click("#top a", "Similar")
            self.assert_page_is_sound()
            self.enter_class_page()
            self.see(".alike summary", "100% stands out s010 and s011")
            self.find(".alike summary").send_keys(Keys.ENTER)
            self.see(".side", HOSTILE)
            self.tab_to("#p1a1")
            self.press(Keys.ENTER)
            tops = self.js(
                "return [...document.querySelectorAll('.side .current')].map(e => [e.id,"
                "e.getBoundingClientRect().top - e.closest('.side').getBoundingClientRect().top])"
            )
            self.assertEqual([name for name, top in tops if 0 <= top <= 41], ["p1a1", "p1b1"])
            self.assert_page_is_sound()
            self.browser.switch_to.default_content()

    def test_staff_hand_out_and_replace_links(self):
        self.sign_in("staff", 390)
        self.click("#top a", "Links")
        self.see(".links", HOSTILE)
        old = self.server.link("s009")
        self.assertNotIn(self.server.token("s009"), self.browser.page_source)
        self.assertIn(old, self.download("#download-csv", "links.csv").read_text())
        self.find("#find").send_keys("s009")
        self.js("dispatchEvent(new Event('beforeprint'))")
        self.assertEqual(self.find(".slips code").get_property("textContent"), old)
        self.js("dispatchEvent(new Event('afterprint'))")
        self.click(".links button", "Replace")
        self.answer("Replace")
        self.see("#toast", "s009 has a new link")
        # Plain HTTP on a network has no clipboard interface.
        self.js("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
        self.click(".links button", "Copy")
        self.see("#toast", "copied")
        self.find("#find").send_keys(Keys.CONTROL, "av")
        new = self.find("#find").get_property("value")
        self.assertEqual(new, self.server.link("s009"))

        self.set_text("#find", "staff")
        self.click(".links button", "Replace")
        self.answer("Replace")
        self.see("#toast", "staff has a new link")
        self.click("#top a", "Submissions")
        self.see("h1", "Submissions")

        self.expected_logs = ["status of 401"]
        self.browser.get(old)
        self.see(".sign-in", "does not work")
        self.assert_page_is_sound()
        self.find("#link").send_keys(new, Keys.ENTER)
        self.see(".who", "s009")

    def test_the_page_outlasts_a_restart(self):
        self.sign_in("s009", 1280)
        self.expected_logs = ["net::ERR_"]
        self.server.stop()
        try:
            self.click(".problems a", "Sum")
            self.see("#offline")
        finally:
            self.server.start()
        self.see(".summary h1", "Sum")
        self.assertEqual(self.texts("#offline"), [])

    def test_a_page_from_another_origin_can_do_nothing(self):
        self.sign_in("s009", 1280)
        write_files(self.folder / "other", {"index.html": "<link rel=icon href=data:,>"})
        handler = functools.partial(QuietFiles, directory=self.folder / "other")
        other = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=other.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(other.shutdown)
        self.browser.get(f"http://127.0.0.1:{other.server_port}/")
        # Even the token would not help it.
        readable = self.js(
            """const [api, token, body] = arguments;
            const headers = {Authorization: `Bearer ${token}`};
            return Promise.all([
              fetch(`${api}/me`, {credentials: "include"}),
              fetch(`${api}/me`, {headers}),
              fetch(`${api}/submissions`, {method: "POST", body, headers}),
              fetch(`${api}/submissions`, {method: "POST", body, headers, mode: "no-cors"}),
            ].map((reply) => reply.then((r) => r.text(), () => "")));""",
            f"{self.server.url}/api",
            self.server.token("s009"),
            json.dumps({"problem": "sum", "files": {"a.py": RIGHT}}),
        )
        self.assertEqual(readable, [""] * 4)
        self.assertEqual(self.server.call("s009", "submissions")["submissions"], [])
        self.expected_logs = [f"{self.server.url}/api/"]
        self.browser.get(self.server.url)
        self.see(".who", "s009")


if __name__ == "__main__":
    unittest.main()
