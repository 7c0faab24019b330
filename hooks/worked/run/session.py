"""Run cells in one namespace, as a notebook would. The build and the browser both use this."""

import ast
import copy
import io
import linecache
import os
import random
import re
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from worked.run.limits import Limits
from worked.run.results import Output, Text

if TYPE_CHECKING:
    from worked.run.figures import Easel

MAX_FIGURES = 20
PLOT_ENVIRONMENT = {
    "MATPLOTLIBRC": str(Path(__file__).with_name("matplotlibrc")),
    "MPLBACKEND": "module://worked.run.figures",
}
TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
MEMORY_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{5,}")


class TooMuchOutput(BaseException):
    """Not an `Exception`, so that the cell's own handlers let it through."""


@dataclass
class Outcome:
    outputs: list[Output] = field(default_factory=list)
    error: BaseException | None = None
    warned: list[warnings.WarningMessage] = field(default_factory=list)


def last_line(error: BaseException) -> str:
    """An error as the end of its traceback states it."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def tidy(text: str) -> str:
    """Text as a terminal would leave it, without what changes from run to run."""
    lines = (line.rstrip("\r").rpartition("\r")[2] for line in text.split("\n"))
    return MEMORY_ADDRESS.sub("…", TERMINAL_CODES.sub("", "\n".join(lines)))


@contextmanager
def same_random_numbers() -> Iterator[None]:
    """Afterward, the shared generators give the numbers that they would have given without this code."""
    ours, numpy_random = random.getstate(), sys.modules.get("numpy.random")
    theirs = numpy_random and numpy_random.get_state()
    yield
    random.setstate(ours)
    if numpy_random:
        numpy_random.set_state(theirs)


class _Stream(io.RawIOBase):
    def __init__(self, write: Callable[[bytes], None], descriptor: int) -> None:
        self._write, self._descriptor, self._owner = write, descriptor, os.getpid()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: Any) -> int:
        if os.getpid() != self._owner:  # What a forked process collected would end with it.
            return os.write(self._descriptor, data)
        self._write(bytes(data))
        return len(data)


class Session:
    _overflow: TooMuchOutput | None
    running: ClassVar["Session | None"] = None

    def __init__(self, limits: Limits, native_output: Callable[[], bytes] = bytes) -> None:
        """`native_output` hands over what was written past `sys.stdout`, by C code or a child process."""
        self.module = ModuleType("__main__")
        self.namespace = vars(self.module)
        self.namespace["display"] = self.display
        self.draws = True  # Off while cells run only for the variables that they leave.
        self._easel: Easel | None = None
        self._limits = limits
        self._native_output = native_output
        self._start_cell()
        # Handlers such as logging's keep the stream they first saw, so it serves every cell.
        self._stdout, self._stderr = (
            io.TextIOWrapper(_Stream(self._write, descriptor), "utf-8", "replace", newline="", write_through=True)  # type: ignore[type-var]
            for descriptor in (1, 2)
        )
        # By default, Python shows a warning only the first time that a line gives it.
        warnings.simplefilter("always", append=True)
        warnings.filterwarnings("always", category=DeprecationWarning, module="__main__")

    def run(self, code: str, filename: str, first_line: int = 1) -> Outcome:
        return self.call(partial(self._execute, code, filename, first_line))

    def call(self, action: Callable[[], object]) -> Outcome:
        self._start_cell()
        outcome = self._outcome
        with self._capturing():
            for step in (action, self.show_figures, self._flush):
                try:
                    step()
                except BaseException as error:
                    outcome.error = outcome.error or error
        outcome.error = outcome.error or self._overflow
        return outcome

    @contextmanager
    def trial(self, code: str) -> Iterator[None]:
        """Let this code run on copies of the variables that it mentions, then put the originals back."""
        originals = dict(self.namespace)
        copies: dict[int, Any] = {id(self): self}
        for name in _mentioned(code, self.namespace):
            known = set(copies)
            try:
                self.namespace[name] = copy.deepcopy(originals[name], copies)
            except Exception:
                # A module, an open file or a generator has no copy, and the attempt leaves half-made ones behind.
                for key in copies.keys() - known:
                    del copies[key]
        easel, self._easel = self._easel, self._easel and self._easel.for_copies(copies)
        try:
            yield
        finally:
            self._easel = easel
            self.namespace.clear()
            self.namespace.update(originals)

    def display(self, *objects: Any) -> None:
        for shown in objects:
            pandas = sys.modules.get("pandas")
            if pandas and isinstance(shown, pandas.DataFrame):
                self._add(_table(shown, pandas))
            elif _is_drawing(shown):
                self.show_figures(shown)
            else:
                self._write(f"{shown!r}\n".encode(errors="replace"))

    def show_figures(self, also: object = None) -> None:
        if "matplotlib.figure" in sys.modules:
            from worked.run.figures import Easel

            self._easel = self._easel or Easel()
            for picture in self._easel.take(also, self.draws):
                if sum(output["kind"] == "figure" for output in self._outcome.outputs) == MAX_FIGURES:
                    self._overflow = TooMuchOutput(f"drew more than the limit of {MAX_FIGURES} figures. Draw fewer.")
                    raise self._overflow
                self._add(picture)

    def _start_cell(self) -> None:
        self._outcome = Outcome()
        self._pending = bytearray()
        self._room = self._limits.output_bytes
        self._overflow = None
        self._warned: set[str] = set()

    def _execute(self, code: str, filename: str, first_line: int) -> None:
        source = "\n" * (first_line - 1) + code + "\n"
        if not os.path.exists(filename):
            linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        tree = ast.parse(source, filename)
        last = tree.body[-1] if tree.body else None
        shown = last.value if isinstance(last, ast.Expr) and not _is_silenced(last, source) else None
        if shown:
            tree.body.pop()
        exec(compile(tree, filename, "exec", dont_inherit=True), self.namespace)
        if shown:
            value = eval(compile(ast.Expression(shown), filename, "eval", dont_inherit=True), self.namespace)
            if value is not None:
                self.display(value)

    @contextmanager
    def _capturing(self) -> Iterator[None]:
        before = sys.modules["__main__"], warnings.showwarning, Session.running
        hooks = threading.excepthook, sys.unraisablehook
        sys.modules["__main__"], warnings.showwarning, Session.running = self.module, self._warn, self
        threading.excepthook = sys.unraisablehook = self._fail
        try:
            with redirect_stdout(self._stdout), redirect_stderr(self._stderr):
                yield
        finally:
            sys.modules["__main__"], warnings.showwarning, Session.running = before
            threading.excepthook, sys.unraisablehook = hooks

    def _fail(self, uncaught: Any) -> None:
        """Python would only print the traceback of an error in a thread or in `__del__`."""
        self._outcome.error = self._outcome.error or uncaught.exc_value

    def _warn(
        self, message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        text = f"{category.__name__}: {message}"
        if text not in self._warned:
            self._warned.add(text)
            self._outcome.warned.append(warnings.WarningMessage(message, category, filename, lineno))
            self._add(Text(kind="warning", text=tidy(text)))

    def _write(self, data: bytes) -> None:
        data = self._native_output() + data
        self._pending += data[: max(self._room, 0)]
        self._spend(len(data))

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0 and size:
            self._overflow = TooMuchOutput(self._limits.too_wordy())
            raise self._overflow

    def _flush(self) -> None:
        self._write(b"")
        if self._pending:
            self._outcome.outputs.append(Text(kind="text", text=tidy(self._pending.decode(errors="replace"))))
            self._pending.clear()

    def _add(self, output: Output) -> None:
        self._flush()
        if output["kind"] != "figure":
            self._spend(len(output["html"] if output["kind"] == "table" else output["text"]))
        self._outcome.outputs.append(output)


def _mentioned(code: str, namespace: dict[str, Any]) -> list[str]:
    """The variables that code names, itself or through the functions of earlier cells."""
    found: set[str] = set()
    waiting: list[object] = [*re.findall(r"\w+", code)]
    while waiting:
        item = waiting.pop()
        if isinstance(item, CodeType):
            waiting += [*item.co_names, *(inner for inner in item.co_consts if isinstance(inner, CodeType))]
        elif isinstance(item, str) and item in namespace and item not in found:
            found.add(item)
            if isinstance(value := namespace[item], FunctionType) and value.__globals__ is namespace:
                waiting.append(value.__code__)
    return sorted(found - {"__builtins__"})


def _is_silenced(statement: ast.stmt, source: str) -> bool:
    """In a notebook, a closing semicolon hides the last value."""
    line = source.split("\n")[(statement.end_lineno or 1) - 1]
    return line.encode()[statement.end_col_offset :].lstrip().startswith(b";")


def _is_drawing(value: Any, depth: int = 2) -> bool:
    """Whether this is, or holds, the handle that a plotting call returns. It says nothing as text."""
    if "matplotlib.artist" not in sys.modules:
        return False
    if isinstance(value, sys.modules["matplotlib.artist"].Artist) or "figure_" in getattr(value, "__dict__", ()):
        return True
    if isinstance(value, dict):
        value = list(value.values())
    elif isinstance(value, sys.modules["numpy"].ndarray):
        value = list(value.flat[:1])
    return depth > 0 and isinstance(value, list | tuple) and any(_is_drawing(item, depth - 1) for item in value[:5])


def _table(frame: Any, pandas: Any) -> Output:
    option = pandas.get_option
    too_long = len(frame) > (option("display.max_rows") or len(frame))
    shape = {
        "max_rows": (option("display.min_rows") or option("display.max_rows")) if too_long else None,
        "max_cols": option("display.max_columns") or 20,
        "show_dimensions": "truncate",
    }
    # Only the form for notebooks rounds column names as Jupyter shows them. Its wrapper and style are left out.
    with pandas.option_context("display.max_colwidth", None):
        html = frame.to_html(border=0, notebook=True, **shape).partition("</style>\n")[2].removesuffix("\n</div>")
    return {"kind": "table", "text": tidy(frame.to_string(**shape)), "html": tidy(html)}
