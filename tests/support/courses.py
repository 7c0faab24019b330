"""The real course, and small ones made for a test."""

import os
import socket
import subprocess
import sys
import textwrap
import time
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from bs4 import BeautifulSoup
from click.testing import CliRunner

from worked import cli
from worked.course import Course

CHECKOUT = Path(__file__).parents[2]
COURSE = Course(CHECKOUT)


def environment(**changes):
    """Wheels are served only where a test asks for them."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("WORKED_")}
    return kept | {"NO_MKDOCS_2_WARNING": "1"} | {name: str(value) for name, value in changes.items()}


@dataclass
class Built:
    code: int
    log: str
    site: Path

    def page(self, url=""):
        return BeautifulSoup((self.site / url / "index.html").read_text("utf-8"), "html.parser")

    def text(self, url=""):
        return self.page(url).article.get_text()


def build(root, site, *options, cwd=None, **variables):
    command = [sys.executable, "-m", "mkdocs", "build", "-f", root / "mkdocs.yml", "-d", site, *options]
    done = subprocess.run(
        command, cwd=cwd or root, env=environment(**variables), capture_output=True, encoding="utf-8", timeout=900
    )
    return Built(done.returncode, done.stdout + done.stderr, site)


class SmallCourse:
    """What `worked new` makes."""

    def __init__(self, root):
        self.root = root
        assert CliRunner().invoke(cli.new, [str(root)]).exit_code == 0

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return self

    def build(self, *options, **variables):
        return build(self.root, self.root / "site", *options, **variables)

    def worked(self, *arguments, **variables):
        return worked(self.root, *arguments, **variables)


def worked(folder, *arguments, **variables):
    command = [sys.executable, "-m", "worked", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=environment(**variables), capture_output=True, encoding="utf-8")
    return Built(done.returncode, done.stdout + done.stderr, folder / "site")


@contextmanager
def mkdocs(course, *arguments, **variables):
    """Yields the running command, and a function that gives its log so far."""
    log = course.root.with_name("log")
    with log.open("wb") as file:
        command = [sys.executable, "-m", "mkdocs", *arguments]
        options = {"cwd": course.root, "stdout": file, "stderr": file, "start_new_session": True}
        with subprocess.Popen(command, env=environment(**variables), **options) as process:
            try:
                yield process, lambda: log.read_text("utf-8")
            finally:
                process.kill()


@dataclass
class Served:
    url: str
    process: subprocess.Popen
    log: Callable[[], str]
    folder: Path

    def get(self, path=""):
        with build_opener(ProxyHandler({})).open(self.url + path, timeout=90) as response:
            return response.read().decode()


@contextmanager
def served(course, **variables):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    (scratch := course.root.with_name("scratch")).mkdir()
    with mkdocs(course, "serve", "--dev-addr", address, TMPDIR=scratch, **variables) as (process, log):
        while "Serving on" not in log():
            assert process.poll() is None, log()
            time.sleep(0.05)
        yield Served(f"http://{address}/", process, log, next(scratch.glob("mkdocs_*")))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
