"""The build proves that a lab's checks tell its solution from its starter and mistakes."""

import pytest

NAME = "snippets/index/double.lab.py"
LAB = '''\
# %% given
numbers = [1]
# %% starter
answer = ...
# %% solution
numbers.append(2)
answer = 2 * len(numbers)
# %% mistake
answer = len(numbers)
# %% mistake-text
answer = "4"
# %% hints
# Count them,
# then double.

# Use `len`.
# %% checks
def check_four(answer):
    """`answer` is four."""
    assert answer - 4 == 0, f"Got {answer}."
'''


def test_each_attempt_starts_afresh_and_gets_its_verdict(desk):
    result = desk.result(LAB, NAME)
    lab = result["lab"]
    assert lab["solution"]["verdicts"] == [{"goal": "`answer` is four.", "passed": True, "reason": ""}]
    starter, counted, text = (attempt["verdicts"][0]["reason"] for attempt in (lab["starter"], *lab["mistakes"]))
    assert starter.startswith("`answer` is still `...`.")
    assert counted == "Got 1."
    assert "`answer` has the type str" in text
    assert lab["starter"]["code"] == "numbers = [1]\n\nanswer = ..."
    assert lab["hints"] == ["Count them,\nthen double.", "Use `len`."]
    assert result["values"]["answer"]["data"] == 4


def test_a_starter_may_fail(desk):
    starter = desk.result(LAB.replace("answer = ...", "raise ValueError(object())"), NAME)["lab"]["starter"]
    assert starter["outputs"] == [{"kind": "error", "text": "ValueError: <object object at 0x…>"}]
    assert starter["verdicts"][0]["reason"] == "Your code does not create `answer` yet."


def test_what_a_check_prints_warns_or_draws_is_in_no_output(desk):
    noise = "    import warnings, matplotlib.pyplot as plt\n    print(1, flush=True), warnings.warn('w'), plt.gca()\n"
    lab = desk.result(LAB.replace("    assert", noise + "    assert"), NAME)["lab"]
    assert [attempt["outputs"] for attempt in (lab["solution"], lab["starter"], *lab["mistakes"])] == [[]] * 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2 * len", "3 * len", "5: The solution fails the check '`answer` is four': Got 6."),
        ("answer = ...", "answer = 4", "3: Cell 'starter' passes every check."),
        ('"4"', "4", "10: Cell 'mistake-text' passes every check."),
        ('"4"', "four", "11: Cell 'mistake-text' raised NameError"),
        ("answer = ...", "print('x' * 10**6)", "4: Cell 'starter' printed more than the limit"),
        ("answer = ...", "raise SystemExit", "4: Cell 'starter' ended the program."),
        ("%% solution", "%% soluton", "5: A lab has no cell called 'soluton'. Did you mean 'solution'?"),
        ("# %% given\n", "\n", "1: This code is in no cell of the lab."),
        ("# %% starter\n", "", "1: The lab has no 'starter' cell."),
        ("# Use `len`.", "len", "12: Write each hint as comment lines"),
        ("def check_four", "def four", "17: The lab has no check."),
        ('    """`answer` is four."""\n', "", "18: A check needs a docstring"),
        (', f"Got {answer}."', "", "20: Give this assert a message"),
        ("def check", "def check_four(): 'Hidden.'\ndef check", "19: This would replace the earlier check_four."),
        ("answer):", "answer)", "18: Cell 'checks' raised SyntaxError"),
        ("    assert", "    raise SystemExit\n    assert", "17: Cell 'checks' ended the program."),
    ],
)
def test_a_broken_rule(desk, old, new, message):
    (problem,) = desk.problems(LAB.replace(old, new), NAME)
    assert problem.startswith(f"{NAME}:{message}")
