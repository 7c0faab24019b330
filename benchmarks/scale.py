"""How a build grows: the real course, or as many generated lessons as it has pages, and ten times that."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil
import yaml

from lessons import CHECKOUT, WORKED, copy_of_course
from live import LESSON
from timing import ENVIRONMENT

PAGES_IN_SECTION = 10
REPEATED = ("lessons", "case-studies", "guides", "glossary")


def _course(root: Path, lessons: int) -> Path:
    """In nested sections, as a large course would be. The models are tiny, so that the build is what is timed."""
    WORKED.write(root, lessons)
    for snippet in root.glob("snippets/*.py"):
        code = snippet.read_text("utf-8").replace("n_estimators=20", "n_estimators=1").replace("cv=5", "cv=2")
        snippet.write_text(code.replace('.csv")', '.csv", nrows=500)'), "utf-8")
    nav: list[object] = [f"lesson-{number}.md" for number in range(1, lessons + 1)]
    while len(nav) > PAGES_IN_SECTION:
        starts = range(0, len(nav), PAGES_IN_SECTION)
        nav = [{f"Section {start}": nav[start : start + PAGES_IN_SECTION]} for start in starts]
    with (root / "mkdocs.yml").open("a", encoding="utf-8") as settings:
        yaml.safe_dump({"nav": ["index.md", *nav]}, settings)
    return root


def _build(root: Path) -> tuple[float, float]:
    """Seconds, and the most megabytes that the main process held."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=root, env=ENVIRONMENT) as build:
        process = psutil.Process(build.pid)
        while build.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    if build.returncode:
        sys.exit("The build failed.")
    return time.perf_counter() - start, peak / 1e6


def _copies_of_course(root: Path, copies: int) -> Path:
    """The real course, with its lessons, case studies, guides and dictionary there several times."""
    shutil.rmtree(root, ignore_errors=True)
    shutil.rmtree(copy_of_course(root) / ".cache", ignore_errors=True)
    settings = (root / "mkdocs.yml").read_text("utf-8")
    nav = settings[settings.index("  - Course:") : settings.index("  - Ask:")]
    for number in range(2, copies + 1):
        renamed = partial(re.sub, rf"\b({'|'.join(REPEATED)})/", rf"\1-{number}/")
        for folder in (root / top / name for top in ("docs", "snippets") for name in REPEATED):
            if folder.exists():
                for page in shutil.copytree(folder, folder.with_name(f"{folder.name}-{number}")).rglob("*.md"):
                    page.write_text(renamed(page.read_text("utf-8")), "utf-8")
        settings = settings.replace("  - Ask:", f"{renamed(nav)}  - Ask:")
    (root / "mkdocs.yml").write_text(settings, "utf-8")
    return root


def _print(courses: Iterator[Path], lesson: str) -> None:
    print("\n| Pages | Cold, s | Unchanged, s | Main process, MB | One lesson, KB |\n|" + " --- |" * 5)
    for root in courses:
        (cold, first), (unchanged, second) = _build(root), _build(root)
        memory = max(first, second)
        pages, weight = len(list(root.glob("docs/**/*.md"))), (root / "site" / lesson / "index.html").stat().st_size
        print(f"| {pages} | {cold:.1f} | {unchanged:.1f} | {memory:.0f} | {weight / 1e3:.0f} |", flush=True)


def measure(scratch: Path, rounds: int) -> None:
    pages = len(list(CHECKOUT.glob("docs/**/*.md")))
    _print((_course(scratch / "course", lessons) for lessons in (pages, 10 * pages)), "lesson-1")


def measure_course(scratch: Path, rounds: int) -> None:
    _print((_copies_of_course(scratch / "course", copies) for copies in (1, 10)), LESSON)
