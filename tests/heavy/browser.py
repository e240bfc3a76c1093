"""Uses the HTML report in Chromium, from a file, as an instructor would."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from report_class import HOSTILE_NAME, STUDENTS, grade
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("google-chrome") or shutil.which("chromium")
    for flag in [
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It will not start as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        grade(cls.folder, "--report", "class.html", "--feedback", "pages")
        cls.browser = cls.enterClassContext(start_chromium())

    def setUp(self):
        self.browser.set_window_size(1280, 900)
        self.open("class.html")

    def tearDown(self):
        # A script error, or anything that the page's policy had to block, is logged.
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, name, fragment=""):
        self.browser.get("about:blank")
        self.browser.get((self.folder / name).as_uri() + fragment)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
            selector,
        )

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def wait_for_focus(self, selector):
        WebDriverWait(self.browser, 10, 0.05).until(
            lambda browser: browser.switch_to.active_element == self.find(selector)
        )

    def test_overview_counts_the_class(self):
        self.assertEqual(self.texts(".tiles dd")[:2], [str(STUDENTS), "119 of 300"])
        self.assertEqual(self.texts(".histogram b"), "121 0 0 0 0 0 0 0 60 0 119".split())
        self.assertEqual(self.texts(".hardest tr > *")[:3], ["sum samples/2", "", "120 of 239"])
        self.assertEqual(self.texts("#groups .count"), ["60", "60"])

    def test_heat_map_needs_no_colour(self):
        self.assertEqual(len(self.texts("#heat tbody tr")), STUDENTS)
        self.assertEqual(self.texts("#heat tbody tr:first-child td"), ["80", "✗ WA 80", "1/2", "✓"])

    def test_keyboard_alone_finds_opens_and_closes(self):
        self.press("/", "s01", Keys.ENTER, Keys.DOWN, Keys.ENTER)
        self.wait_for_focus("#s11")
        self.assertEqual(self.texts("#drawer h2"), ["s011 · Sum"])
        self.assertEqual(self.texts("#drawer mark"), ["-2", "0"])
        self.assertIn("a < 0 ? 0 : a + b", self.texts(".source")[0])
        self.press("j")
        self.wait_for_focus("#s12")
        self.press(Keys.ESCAPE)
        self.wait_for_focus('#heat a[href="#s12"]')
        self.assertEqual(self.texts("#drawer"), [])
        self.press(Keys.TAB)
        self.wait_for_focus("#groups summary")

    def test_sorting_filtering_and_clicking(self):
        self.find("#heat thead .n button").click()
        self.assertEqual(self.texts("#heat tbody .n")[::299], ["0", "100"])
        Select(self.find("#show")).select_by_value("CE")
        self.assertEqual(self.find("#shown").text, "60 of 300")
        self.find("#heat tbody tr:not([hidden]) .heat").click()
        self.wait_for_focus("#s3")
        self.assertIn("<img src=x>", self.texts(".log")[0])

    def test_students_text_stays_text(self):
        for name, fragment in [("class.html", "#s2"), ("pages/s002.html", "")]:
            self.open(name, fragment)
            self.assertIn(HOSTILE_NAME, self.texts(".submission h2")[0])
            self.assertIn("<script>document.title=", "".join(self.texts(".submission .panes")))
            self.assertNotEqual(self.browser.title, "hacked")
            self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "[src], pre script"), [])

    def test_a_phone_needs_no_sideways_scrolling(self):
        self.browser.set_window_size(390, 800)
        for name in ["class.html", "pages/s002.html"]:
            self.open(name)
            overflow = "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
            self.assertEqual(self.browser.execute_script(overflow), 0)


if __name__ == "__main__":
    unittest.main()
