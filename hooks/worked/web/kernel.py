"""Runs in the browser's Python: a reader's code in, the same HTML as the build's out."""

import ast
import builtins
import copyreg
import importlib
import itertools
import json
import os
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from worked.course import Course
from worked.render.outputs import as_data_url, to_html
from worked.run import libraries
from worked.run.checks import judge_all
from worked.run.helpers import Helpers
from worked.run.limits import Limits
from worked.run.results import Text
from worked.run.session import PLOT_ENVIRONMENT, Outcome, Session, TooMuchOutput, same_random_numbers, tidy

COURSE = Course(Path("/course"))
READER_FILE, EARLIER = "your code", "the earlier cell"


class Kernel:
    def __init__(self, manifest: str, fetch: Callable[[str], Any]) -> None:
        """`fetch` gives the bytes at a path of the site."""
        settings = json.loads(manifest)
        self._limits = Limits(**settings["limits"])
        self._fetch = fetch
        self._data = {str(COURSE.root / name): url for name, url in settings["data"].items()}
        self._unfetched = set(self._data)
        self._prepared: tuple[Session, str, list[dict[str, Any]]] | None = None
        for path in map(Path, self._unfetched):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        COURSE.root.mkdir(exist_ok=True)
        os.environ.update(PLOT_ENVIRONMENT, COLUMNS="80", JOBLIB_MULTIPROCESSING="0")
        sys.dont_write_bytecode = True
        builtins.input = _refuse_input
        self._helpers = Helpers(COURSE, COURSE.snippets)
        sys.meta_path.insert(0, self._helpers)
        sys.addaudithook(self._fetch_when_opened)
        # A figure holds a counter, which this Python can no longer copy. Its text is "count(3)".
        copyreg.pickle(
            itertools.count, lambda counter: (itertools.count, ast.literal_eval(f"({repr(counter)[6:-1]},)"))
        )
        # scikit-learn's threadpoolctl makes a call that Pyodide has deprecated. Readers can do nothing about it.
        warnings.filterwarnings("ignore", module="threadpoolctl")

    def warm(self, module: str) -> None:
        importlib.invalidate_caches()
        with warnings.catch_warnings(action="ignore"):
            libraries.load(module)

    def forget_cells(self) -> None:
        """For when a file changes that an earlier cell may have read."""
        self._prepared = None

    def run(self, request_json: str) -> str:
        request = json.loads(request_json)
        os.chdir(COURSE.root)
        importlib.invalidate_caches()
        with warnings.catch_warnings():
            warnings.simplefilter("always", append=True)
            session, failure = self._prepare(request["file"], request["before"])
            if failure:
                return self._answer(failure, [])
            # After a seed, a cell draws the page's numbers however often it runs. Without one, they must differ.
            seeded = any("random.seed(" in cell["code"] for cell in request["before"])
            with session.trial(request["code"]), same_random_numbers() if seeded else nullcontext():
                outcome = session.run(request["code"], READER_FILE)
                try:
                    verdicts = judge_all(request["checks"], session.namespace)
                except (ImportError, ConnectionError) as error:
                    outcome.error, verdicts = error, []
                # A traceback's "Did you mean" looks at the variables, which end with the trial.
                return self._answer(outcome, verdicts)

    def _prepare(self, file: str, before: list[dict[str, Any]]) -> tuple[Session, Outcome | None]:
        """A session in which the earlier cells have run. A reader who works down a page runs each only once."""
        session, last_file, done = self._prepared or (None, "", [])
        if not session or not done or file != last_file or before[: len(done)] != done:
            _forget_settings()
            self._helpers.serve(COURSE.root / file)
            session, done = Session(self._limits), []
        self._prepared = None
        session.draws = False
        for cell in before[len(done) :]:
            outcome = session.run(cell["code"], f"{EARLIER} {cell['name']}".strip())
            if outcome.error and (not cell["raises"] or _missing_module(outcome.error)):
                return session, Outcome(error=outcome.error)
        session.draws = True
        self._prepared = (session, file, before)
        return session, None

    def _answer(self, outcome: Outcome, verdicts: object) -> str:
        outputs, error, line = outcome.outputs, outcome.error, None
        if isinstance(error, TooMuchOutput):
            outputs.append(Text(kind="error", text=f"The output was cut off here: your code {error}"))
        elif error:
            report = traceback.TracebackException.from_exception(error)
            report.stack[:] = [frame for frame in report.stack if frame.filename.startswith((READER_FILE, EARLIER))]
            places = [(frame.filename, frame.lineno) for frame in report.stack]
            if isinstance(error, SyntaxError):
                places.append((str(error.filename), error.lineno))
            line = dict(places).get(READER_FILE)
            outputs.append(Text(kind="error", text=tidy("".join(report.format(chain=False)))[:20_000]))
        html = to_html(outputs, "The figure that your code drew.", as_data_url)
        missing = _missing_module(error)
        return json.dumps({"html": html, "failed": bool(error), "line": line, "verdicts": verdicts, "missing": missing})

    def _fetch_when_opened(self, event: str, args: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(args[0], int):
            return
        path = os.path.abspath(os.fsdecode(args[0]))
        if path not in self._data:
            return
        if args[2] & (os.O_WRONLY | os.O_RDWR):
            raise PermissionError(f"Other labs read {args[0]}. Write to a plain file name, such as 'out.csv'")
        if path in self._unfetched:
            content = self._fetch(self._data[path])
            if content is None:
                raise ConnectionError(f"{args[0]} could not be downloaded. Check your connection and run again")
            fetched = Path(f"{path}.fetched")
            fetched.write_bytes(content.to_bytes())
            fetched.replace(path)
            self._unfetched.remove(path)


def _refuse_input(prompt: object = "", /) -> str:
    raise OSError("Code here cannot ask for typed input. Put the value in the code instead")


def _missing_module(error: BaseException | None) -> str:
    """The library that an error asks for. Libraries wrap the import error in one of their own."""
    for _ in range(10):
        if isinstance(error, ModuleNotFoundError) and error.name:
            return error.name.partition(".")[0]
        error = error and (error.__cause__ or error.__context__)
    return ""


def _forget_settings() -> None:
    """One Python serves every lab, so undo what earlier code set."""
    if pandas := sys.modules.get("pandas"):
        with warnings.catch_warnings(action="ignore"):
            pandas.reset_option("^display")
    if matplotlib := sys.modules.get("matplotlib"):
        matplotlib.rc_file_defaults()
    if numpy := sys.modules.get("numpy"):
        numpy.set_printoptions(precision=8, threshold=1000, edgeitems=3, linewidth=75, suppress=False)
    for name, module in list(sys.modules.items()):
        if isinstance(getattr(module, "__dict__", {}).get("__loader__"), Helpers):
            del sys.modules[name]
