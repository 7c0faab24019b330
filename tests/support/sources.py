"""The Markdown of the real course."""

from support.courses import CHECKOUT, COURSE
from worked.render.source import Source
from worked.run import notebook


def read(path):
    text, file = COURSE.read(path), COURSE.name(path)
    return Source(notebook.split(text, file).markdown if path.suffix == ".ipynb" else text, file)


PATHS = [*CHECKOUT.glob("docs/**/*.md"), *CHECKOUT.glob("docs/**/*.ipynb"), *CHECKOUT.glob("data/*.md")]
PAGES = [read(path) for path in sorted(PATHS) if path.parent.name not in ("manual", ".ipynb_checkpoints")]
LESSONS = [page for page in PAGES if "level" in page.meta]
ENTRIES = [page for page in PAGES if "topic" in page.meta]


def stem(page):
    return page.file.removeprefix("docs/").rpartition(".")[0]
