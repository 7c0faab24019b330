"""Run a `.lab.py` file: its solution must pass, and its starter and mistakes must fail."""

import ast
import re

from worked.problems import Problem, ProblemError, suggest
from worked.run import values
from worked.run.cells import Cell
from worked.run.checks import judge_all
from worked.run.results import Attempt, Lab, Result, Verdict
from worked.run.session import Session, last_line, tidy
from worked.run.snippet import Bench

REQUIRED = ("starter", "solution", "mistake", "hints", "checks")
KNOWN = ("given", *REQUIRED)


def run_lab(bench: Bench, cells: list[Cell]) -> Result:
    if problems := _form_problems(cells, bench.file):
        raise ProblemError(*problems)
    named = {cell.name: cell for cell in cells}
    checks = named["checks"]
    bench.run(bench.session(), checks)
    problems = _check_problems(checks, bench.file)
    if problems:
        raise ProblemError(*problems)

    def attempt(cell: Cell, session: Session) -> Attempt:
        given = [named["given"]] if "given" in named else []
        outputs = [output for each in given for output in bench.run(session, each)]
        if cell.name == "starter":
            outcome = bench.attempt(session, cell)
            outputs += outcome.outputs
            if isinstance(outcome.error, Exception):
                outputs.append({"kind": "error", "text": tidy(last_line(outcome.error))})
            elif outcome.error:
                raise ProblemError(bench.failure(outcome.error, cell, cell.title))
        else:
            outputs += bench.run(session, cell)
        verdicts = _judge(bench, checks, session)
        failed = [verdict for verdict in verdicts if not verdict["passed"]]
        if cell.name == "solution" and failed:
            message = f"The solution fails the check '{failed[0]['goal'].rstrip('.')}': {failed[0]['reason']}"
            problems.append(Problem(bench.file, cell.marker_line, message))
        elif cell.name != "solution" and not failed:
            message = f"{cell.title} passes every check. Add a check that tells it from the solution."
            problems.append(Problem(bench.file, cell.marker_line, message))
        code = "\n\n".join(each.code for each in [*given, cell])
        return Attempt(name=cell.name, code=code, outputs=outputs, verdicts=verdicts)

    solved = bench.session()
    lab = Lab(
        solution=attempt(named["solution"], solved),
        starter=attempt(named["starter"], bench.session()),
        mistakes=[attempt(cell, bench.session()) for cell in cells if _role(cell) == "mistake"],
        hints=_hints(named["hints"]),
        checks=checks.code,
    )
    if problems:
        raise ProblemError(*problems)
    return Result(cells=[], values=values.collect(solved.namespace), lab=lab, reads=[])


def _judge(bench: Bench, checks: Cell, work: Session) -> list[Verdict]:
    """What the checks print, warn or draw belongs to no attempt, so it goes to a session of its own."""
    verdicts: list[Verdict] = []
    aside = bench.session()
    aside.draws = False
    bench.announce(checks.title, checks)
    if error := aside.call(lambda: verdicts.extend(judge_all(checks.code, work.namespace))).error:
        raise ProblemError(bench.failure(error, checks, checks.title))
    return [{**verdict, "reason": tidy(verdict["reason"])} for verdict in verdicts]


def _role(cell: Cell) -> str:
    return "mistake" if cell.name.startswith("mistake-") else cell.name


def _form_problems(cells: list[Cell], file: str) -> list[Problem]:
    problems = [
        Problem(file, cell.marker_line, f"A lab has no cell called '{cell.name}'.{suggest(cell.name, KNOWN)}")
        for cell in cells
        if cell.name and _role(cell) not in KNOWN
    ]
    problems += [
        Problem(file, cell.line, "This code is in no cell of the lab. Move it under `# %% given`.")
        for cell in cells
        if not cell.name and not _is_comment(cell)
    ]
    problems += [
        Problem(file, cell.marker_line, "Write each hint as comment lines, with an empty line between hints.")
        for cell in cells
        if cell.name == "hints" and not (_is_comment(cell) and _hints(cell))
    ]
    return problems or [
        Problem(file, 1, f"The lab has no '{name}' cell. Add one that starts with `# %% {name}`.")
        for name in REQUIRED
        if name not in map(_role, cells)
    ]


def _check_problems(checks: Cell, file: str) -> list[Problem]:
    tree = ast.increment_lineno(ast.parse(checks.code), checks.line - 1)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name.startswith("check_")]
    if not functions:
        return [Problem(file, checks.marker_line, "The lab has no check. Define a function named check_something.")]
    problems = [
        Problem(file, function.lineno, "A check needs a docstring: readers see it under 'You are done when'.")
        for function in functions
        if not ast.get_docstring(function)
    ]
    problems += [
        Problem(file, function.lineno, f"This would replace the earlier {function.name}. Rename one of them.")
        for index, function in enumerate(functions)
        if function.name in (earlier.name for earlier in functions[:index])
    ]
    return problems + [
        Problem(file, node.lineno, "Give this assert a message that says what differed and its likely cause.")
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert) and node.msg is None
    ]


def _is_comment(cell: Cell) -> bool:
    return all(line.startswith("#") or not line for line in cell.code.split("\n"))


def _hints(cell: Cell) -> list[str]:
    return [hint for part in cell.code.split("\n\n") if (hint := re.sub(r"(?m)^# ?", "", part).strip())]
