"""The process in which one snippet runs, alone and in a scratch folder."""

import ctypes
import json
import multiprocessing
import os
import random
import re
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy.random
import psutil

from worked.course import Course
from worked.problems import Problem, ProblemError
from worked.run import cells
from worked.run.helpers import Helpers
from worked.run.lab import run_lab
from worked.run.limits import Limits
from worked.run.snippet import Bench, run_cells
from worked.run.tracker import IMPORTS, Tracker


@dataclass(frozen=True)
class Job:
    course: Course
    name: str
    source: str
    limits: Limits
    sketch_after: list[str] | None = None

    @property
    def label(self) -> dict[str, Any]:
        """What tells its report from the others."""
        return {"name": self.name, "sketch": self.sketch_after is not None}

    @property
    def path(self) -> Path:
        return self.course.root / self.name


def native_log(scratch: Path) -> Path:
    return scratch / "output"


def main(job: Job, scratch: Path, supervisor: "Connection[Any, Any]") -> None:
    """Send `(title, line, seconds)` as each cell starts, then the report as JSON."""
    if sys.platform != "win32":
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    folder = _enter(job.course, scratch)
    places = _places(job.course, folder)
    _seed(job.name)
    sys.argv = [job.name]
    sys.meta_path.insert(0, Helpers(job.course, job.path))
    IMPORTS.start()

    def announce(title: str, cell: cells.Cell) -> None:
        supervisor.send((title, cell.marker_line, cell.timeout or job.limits.timeout))

    bench = Bench(job.course, job.path, job.limits, announce, _redirect_descriptors(native_log(scratch)))
    tracker = Tracker(job.course.root, folder)
    tracker.start()
    report = job.label
    try:
        parsed = cells.parse(job.source, bench.file)
        result = run_lab(bench, parsed) if job.name.endswith(".lab.py") else run_cells(bench, parsed, job.sketch_after)
        result["reads"] = [file for file in tracker.files_read() if file != bench.file]
        report |= {"inputs": dict(tracker.inputs), "imports": IMPORTS.libraries(), "reusable": tracker.complete}
        report["result"] = _without_machine_paths(result, places)
    except Exception as error:
        unforeseen = Problem(job.name, 1, f"The snippet's results could not be collected: {error!r}")
        problems = error.problems if isinstance(error, ProblemError) else [unforeseen]
        report["problems"] = _without_machine_paths([asdict(problem) for problem in problems], places)
    supervisor.send(json.dumps(report))
    # The supervisor ends this process together with any that the snippet started.
    threading.Event().wait()


def end_tree(pid: int) -> None:
    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    with suppress(psutil.Error):
        psutil.Process(pid).kill()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        end_tree(os.getpid())


def _enter(course: Course, scratch: Path) -> Path:
    """Move into an empty folder in which `data/` leads to the course's."""
    folder = scratch / "course"
    folder.mkdir()
    if sys.platform == "win32":
        import _winapi

        # Unlike a symbolic link, a junction needs no privilege.
        if course.data.is_dir():
            _winapi.CreateJunction(str(course.data), str(folder / "data"))
    else:
        (folder / "data").symlink_to(course.data, target_is_directory=True)
    os.chdir(folder)
    tempfile.tempdir = str(folder)
    return folder


def _seed(name: str) -> None:
    """Give code that names no seed the same numbers on every build."""
    random.seed(name)
    source = random.Random(name)
    numpy.random.seed(source.getrandbits(32))
    vars(numpy.random.bit_generator)["randbits"] = source.getrandbits


def _redirect_descriptors(log: Path) -> Callable[[], bytes]:
    sink = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    for descriptor in (1, 2):
        os.dup2(sink, descriptor)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    reader = log.open("rb", buffering=0)
    flush = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).fflush

    def drain() -> bytes:
        flush(None)
        return reader.readall()

    return drain


def _without_machine_paths(shown: Any, places: dict[str, str]) -> Any:
    if isinstance(shown, dict):
        return {key: item if key == "code" else _without_machine_paths(item, places) for key, item in shown.items()}
    if isinstance(shown, list | tuple):
        return [_without_machine_paths(item, places) for item in shown]
    if isinstance(shown, str):
        for place, name in places.items():
            if place in shown:
                shown = re.sub(rf"(?<![\w.]){re.escape(place)}(?![\w-])", name, shown)
    return shown


def _places(course: Course, folder: Path) -> dict[str, str]:
    """This machine's folders and what stands for them, the innermost first."""
    names = {Path.home(): "~", Path(sys.base_prefix): "<python>", Path(sys.prefix): "<python>"}
    names |= {Path(__file__).parents[1]: "<worked>", course.root: ".", folder.parent: "..", folder: "."}
    # Windows spells a path in three ways.
    places = {
        spelling: name
        for path, name in names.items()
        for spelling in (str(path), path.as_posix(), str(path).replace("\\", "\\\\"))
    }
    return {place: places[place] for place in sorted(places, key=len, reverse=True) if len(place) > 1}
