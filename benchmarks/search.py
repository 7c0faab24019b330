"""Ask and Material's search on the whole course, on a throttled phone."""

import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from lessons import copy_of_course
from paint import phone
from support import reader
from support.serving import serve_folder
from timing import Timings, time_command

# Each query, and the page that it must find.
QUESTIONS = {"why is my test score so much lower?": "overfitting", "my table has blanks in it": "missing-value"}
TERMS = {"overfitting": "overfitting", "missing value": "missing-value"}
WATCH = """() => {
  window.longest = 0;
  const note = (list) => { longest = Math.max(longest, ...list.getEntries().map((task) => task.duration / 1000)); };
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""


def _ask(page: Page, question: str, found: str) -> None:
    page.evaluate("q => { const box = document.querySelector('#we-ask-input'); box.value = q; box.focus(); }", question)
    page.keyboard.press("Enter")
    page.wait_for_function("found => document.querySelector(`.we-ask__results a[href*='${found}']`)", arg=found)


def _search(page: Page, term: str, found: str) -> None:
    page.evaluate("q => { const box = document.forms.search.query; box.focus(); box.value = q; }", term)
    page.keyboard.press("End")
    page.wait_for_function("found => document.querySelector(`.md-search-result a[href*='${found}']`)", arg=found)


def measure(scratch: Path, rounds: int) -> None:
    time_command(root := copy_of_course(scratch / "course"), "mkdocs", "build")
    tools: dict[str, tuple[Callable[[Page, str, str], None], dict[str, str]]] = {
        "Ask": (_ask, QUESTIONS),
        "Material's search": (_search, TERMS),
    }
    timings = Timings()
    with reader.chromium() as browser, serve_folder(root / "site", compress=True) as url:
        for _ in range(rounds):
            for name, (put, queries) in tools.items():
                with phone(browser) as page:
                    page.goto(f"{url}ask/")
                    page.evaluate(WATCH)
                    for column, query in zip(("First answer", "Next answer"), queries.items(), strict=True):
                        start = time.perf_counter()
                        put(page, *query)
                        timings.add(name, column, time.perf_counter() - start)
                    timings.add(name, "Longest freeze", page.evaluate("longest") or 0.05)  # Less is not reported.
    timings.print("Seconds on a throttled phone")
