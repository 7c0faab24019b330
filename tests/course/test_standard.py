"""What every lesson and entry of this course must have."""

import re
from collections import Counter

import pytest

from support.courses import CHECKOUT, COURSE
from support.sources import ENTRIES, LESSONS, PAGES, stem
from worked.render.constants import typed_numbers


def claims_file(page):
    folder, name = stem(page).replace("-", "_").split("/")[-2:]
    return CHECKOUT / "tests" / "course" / folder / f"test_{name}.py"


def lacking(page, parts):
    return f"{page.file} lacks:" + "".join(f"\n- {part}" for part, present in parts.items() if not present)


def test_no_result_is_typed():
    assert [str(problem) for page in PAGES for problem in typed_numbers(page)] == []


def test_every_page_has_a_description():
    assert [page.file for page in PAGES if not page.meta.get("description")] == []


@pytest.mark.parametrize("lesson", LESSONS, ids=stem)
def test_lesson_is_complete(lesson):
    parts = {
        "a tour": lesson.arguments("tour"),
        "two labs": len(lesson.arguments("lab")) >= 2,
        "lab_minutes in its front matter": lesson.meta.get("lab_minutes"),
        "five questions": len(lesson.arguments("quiz")) >= 5,
        "a guess": "\n    guess:" in lesson.prose,
        "a common mistake": lesson.arguments("mistake"),
        "an open question": lesson.arguments("question"),
        "a source to read": "[@" in lesson.prose,
        f"its claims in {COURSE.name(claims_file(lesson))}": claims_file(lesson).exists(),
    }
    assert all(parts.values()), lacking(lesson, parts)


@pytest.mark.parametrize("entry", ENTRIES, ids=stem)
def test_entry_is_complete(entry):
    sections = ("Definition", "Example", "Often confused with", "See also")
    parts = {f"a section '{title}'": f"\n## {title}\n" in entry.prose for title in sections} | {
        "an executed example": entry.arguments("snippet") + entry.arguments("explore"),
        "a reference": "[@" in entry.prose,
        f"its claims in {COURSE.name(claims_file(entry))}": claims_file(entry).exists(),
    }
    assert all(parts.values()), lacking(entry, parts)


def test_only_the_last_lesson_reads_larkfields_test_set(site, result):
    readers = {name for name in COURSE.runnable() if "data/test.csv" in result(name)["reads"]}
    allowed = ("snippets/lessons/trust-and-use/whole-workflow", "snippets/data/larkfield.py")
    assert [name for name in readers if not name.startswith(allowed)] == []


@pytest.fixture(scope="module")
def single_choices(site):
    """For each question with one right option: its place among the options, and all their lengths."""
    questions = []
    for page in PAGES:
        if page.arguments("quiz"):
            for question in site.page(stem(page)).select(".we-question[data-kind=single]"):
                options = question.select(".we-options > li")
                for formula in question.select(".katex-mathml"):
                    formula.decompose()
                lengths = [len(re.sub(r"\s+", " ", option.select_one(".we-option").text)) for option in options]
                questions.append(([option["data-right"] for option in options].index("true"), lengths))
    return questions


STRATEGIES = {
    "the longest": lambda lengths: [place for place, length in enumerate(lengths) if length == max(lengths)],
    "the shortest": lambda lengths: [place for place, length in enumerate(lengths) if length == min(lengths)],
    "the first": lambda lengths: [0],
    "the second": lambda lengths: [1],
    "the third": lambda lengths: [2],
    "the last": lambda lengths: [len(lengths) - 1],
}


def test_neither_length_nor_position_gives_the_answer_away(single_choices):
    by_chance = sum(1 / len(lengths) for _, lengths in single_choices)
    hits = Counter()
    for right, lengths in single_choices:
        for name, pick in STRATEGIES.items():
            hits[name] += (right in pick(lengths)) / len(pick(lengths))
    assert {name: count for name, count in hits.items() if count > 1.35 * by_chance} == {}, by_chance
