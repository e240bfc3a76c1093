"""Uses the HTML report in Chromium, from a file, as an instructor would."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from report_class import HOSTILE_NAME, LONG_INPUT, LONG_NAME, STUDENTS, grade, grade_two_problems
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


class InBrowser(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.grade(cls.folder, "--report", "class.html", "--feedback", "pages")
        cls.browser = cls.enterClassContext(start_chromium())

    def setUp(self):
        self.set_width(1280)
        self.open("class.html")

    def tearDown(self):
        # A script error, or anything that the page's policy had to block, is logged.
        self.assertEqual(self.browser.get_log("browser"), [])

    def set_width(self, width):
        # A window cannot be made as narrow as a phone.
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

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

    def cut_off(self, selector, screens=1000):
        """Returns the text of the elements that overflow, or are not wholly on the screen."""
        self.assertNotEqual(self.texts(selector), [])
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].filter(e => {"
            "  const box = e.getBoundingClientRect();"
            "  return box.right > document.documentElement.clientWidth ||"
            "    box.bottom > innerHeight * arguments[1] || e.scrollWidth > e.clientWidth + 1;"
            "}).map(e => e.textContent)",
            selector,
            screens,
        )


class LargeClass(InBrowser):
    grade = staticmethod(grade)

    def test_overview_counts_the_class(self):
        self.assertEqual(self.texts(".tiles dd")[:2], [str(STUDENTS), "119 of 300"])
        self.assertEqual(self.texts(".histogram b"), "121 0 0 0 0 0 0 0 60 0 119".split())
        self.assertEqual(self.texts(".hardest a > *")[:3], ["sum samples/2", "", "120 of 239"])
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
            self.assertIn(HOSTILE_NAME, "".join(self.texts("h1, .submission h2")))
            self.assertIn("<script>document.title=", "".join(self.texts(".submission .panes")))
            self.assertNotEqual(self.browser.title, "hacked")
            self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "[src], pre script"), [])

    def test_a_phone_needs_no_sideways_scrolling(self):
        self.set_width(390)
        for name in ["class.html", "pages/s002.html"]:
            self.open(name)
            overflow = "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
            self.assertEqual(self.browser.execute_script(overflow), 0)


class TwoProblems(InBrowser):
    grade = staticmethod(grade_two_problems)

    def click(self, text, within):
        self.find(within).find_element(By.PARTIAL_LINK_TEXT, text).click()

    def scroll_and_click(self, selector):
        # The driver's own scrolling would leave the element under the drawer's bar.
        self.browser.execute_script("arguments[0].scrollIntoView()", self.find(selector))
        self.find(selector).click()

    def wait_for_title(self, start):
        WebDriverWait(self.browser, 10, 0.05).until(
            lambda browser: browser.execute_script(
                "return document.activeElement.querySelector(':scope > h2')?.textContent ?? ''"
            ).startswith(start)
        )

    def students(self):
        return [text.split()[0] for text in self.texts("#heat tbody th")]

    def failures(self):
        return [text.split()[1] for text in self.texts(".failures summary")]

    def test_a_most_failed_case_opens_with_who_failed_it(self):
        self.assertEqual(len([t for t in self.texts(".hardest .n") if t.startswith("4 of")]), 14)
        self.assertEqual(self.cut_off(".hardest a > span"), [])
        self.click(LONG_NAME, "#hardest")
        self.wait_for_title(f"Case negatives/1 ({LONG_NAME})")
        self.assertEqual(self.texts("#drawer pre")[0], "-2 1")
        self.assertEqual(self.texts("#drawer .people a"), ["s1", "s3", "s5", "s6"])
        self.click("s3", ".case:target")
        self.wait_for_title("s3")

    def test_a_case_opens_by_keyboard(self):
        self.press(Keys.TAB, Keys.TAB, Keys.DOWN, Keys.ENTER)
        self.wait_for_title("Case negatives/1 ")
        self.press("j")
        self.wait_for_title("Case negatives/2")
        self.press(Keys.ESCAPE)
        self.wait_for_focus(".hardest a:nth-child(3)")

    def test_a_cell_shows_every_failure_of_its_set_and_no_other(self):
        self.browser.find_element(By.XPATH, "//td[text()='0/12']").click()
        self.wait_for_title("s1")
        self.assertEqual(self.failures(), [f"negatives/{n}" for n in range(1, 13)])
        self.find(".failures details:last-child summary").click()
        WebDriverWait(self.browser, 10, 0.05).until(lambda _: "-13 1" in self.texts("#drawer pre"))
        self.scroll_and_click(".all-sets")
        self.assertEqual(len(self.failures()), 14)
        self.scroll_and_click(":target button[value=secret]")
        self.assertEqual(self.failures(), [])
        self.assertIn("hidden", self.find(".chosen").text)
        self.assertNotIn("7654321", self.browser.page_source)

    def test_not_handed_in_has_whoever_skipped_one_problem(self):
        self.assertIn("Not handed in1", self.texts(".tiles div"))
        Select(self.find("#show")).select_by_visible_text("Not handed in")
        self.assertEqual(self.students(), ["s4"])

    def test_a_search_starts_afresh_and_ignores_accents(self):
        self.press("/", "s3", Keys.ENTER)
        self.assertEqual(self.students(), ["s3"])
        self.press("/", "jose")
        self.assertEqual(self.students(), ["s1"])

    def test_next_stays_in_a_group(self):
        self.click("s1", "#groups")
        self.wait_for_title("s1")
        for student in ["s3", "s5"]:
            self.find("#next").click()
            self.wait_for_title(student)
        self.assertEqual(self.find("#place").text, "3 of 3")
        self.assertFalse(self.find("#next").is_enabled())

    def test_the_last_column_fits_a_laptop(self):
        self.assertEqual(len(self.texts("#heat .set")), 16)
        self.assertEqual(self.cut_off("#students .scroll"), [])

    def test_a_doubt_comes_first_and_its_fix_can_be_copied(self):
        self.assertEqual(self.cut_off("#doubts", screens=0.5), [])
        fix = self.find("#doubts code").text
        self.find("#doubts .copy").click()
        WebDriverWait(self.browser, 10, 0.05).until(lambda _: self.texts(".copy") == ["Copied"])
        self.find("#find").send_keys(Keys.CONTROL, "v")
        self.assertEqual(self.find("#find").get_property("value"), fix)

    def test_the_feedback_starts_with_the_scores_and_fits(self):
        for width in [390, 1280]:
            self.set_width(width)
            self.open("pages/s1.html")
            first = ".total, .problems tr, .submission:first-of-type h2"
            self.assertEqual(self.cut_off(first, screens=1), [])
            self.assertEqual(self.texts(".submission h2")[0], "The sum of two long integers")
            self.assertEqual(self.cut_off("html, .sets .n"), [])

    def test_a_long_input_is_downloaded_whole(self):
        settings = {"behavior": "allow", "downloadPath": str(self.folder)}
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", settings)
        self.open("pages/s1.html")
        self.click("Download the whole input", "main")
        file = self.folder / "sum-long-1.txt"
        WebDriverWait(self.browser, 10, 0.05).until(
            lambda _: file.exists() and file.read_text() == LONG_INPUT
        )


if __name__ == "__main__":
    unittest.main()
