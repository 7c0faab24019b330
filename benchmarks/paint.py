"""A lesson on a throttled phone, beside a plain Material page with the same text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bs4 import BeautifulSoup
from playwright.sync_api import Browser, Page

from lessons import PLAIN, WORKED, copy_of_course
from live import LESSON
from support import reader
from support.serving import serve_folder
from timing import Timings, time_command

# Lighthouse's mobile profile.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CPU_SLOWDOWN = 4
OBSERVE = """() => new Promise((done) => {
  const seen = { paint: 0, shift: 0 };
  const watch = (type, take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type, buffered: true });
  watch("largest-contentful-paint", (entry) => { seen.paint = entry.startTime / 1000; });
  watch("layout-shift", (entry) => { seen.shift += entry.value; });
  setTimeout(() => done(seen), 500);
})"""


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 375, "height": 667}, is_mobile=True, has_touch=True) as context:
        context.set_default_timeout(120_000)
        throttle = context.new_cdp_session(page := context.new_page())
        throttle.send("Network.emulateNetworkConditions", NETWORK)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page


def _plain_site(root: Path, article: str) -> Path:
    PLAIN.write(root, lessons=0)
    blocks = BeautifulSoup(article, "html.parser").select("article :is(h1, h2, h3, p, pre)")
    texts = ((block.name, re.sub(r"[<¶]", "", block.get_text())) for block in blocks)
    markdown = (
        f"```python\n{text}\n```" if tag == "pre" else f"{'#' * int(tag[1:] or 0)} {text}".strip()
        for tag, text in texts
    )
    (page := root / f"docs/{LESSON}.md").parent.mkdir(parents=True)
    page.write_text("\n\n".join(markdown), "utf-8")
    time_command(root, "mkdocs", "build")
    return root / "site"


def measure(scratch: Path, rounds: int) -> None:
    time_command(ours := copy_of_course(scratch / "course"), "mkdocs", "build")
    sites = {WORKED.name: ours / "site"}
    sites["Plain Material"] = _plain_site(scratch / "plain", (ours / f"site/{LESSON}/index.html").read_text("utf-8"))
    timings, shifts = Timings(), []
    with reader.chromium() as browser:
        for _ in range(rounds):
            for name, site in sites.items():
                with phone(browser) as page, serve_folder(site, compress=True) as url:
                    page.goto(f"{url}{LESSON}/", wait_until="networkidle")
                    seen = page.evaluate(OBSERVE)
                timings.add(name, "Main content painted", seen["paint"])
                shifts += [seen["shift"]] * (name == WORKED.name)
    timings.print("Seconds on a throttled phone")
    print(f"\nOur largest layout shift: {max(shifts):.4f}")
