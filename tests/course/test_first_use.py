"""In a lesson's running text, the first use of a dictionary term links to its entry."""

import re

import pytest

from support.sources import ENTRIES, LESSONS, stem
from worked.render.source import Source

# Mostly met as in "training rows", which is no use of the term.
NOT_CHECKED = {"training"}
# Where the word has its everyday meaning.
EVERYDAY = {("interpretation", "loss")}

TITLES = {name: entry.title for entry in ENTRIES if (name := stem(entry).rpartition("/")[2]) not in NOT_CHECKED}
LONGEST_FIRST = sorted(TITLES, key=lambda name: -len(TITLES[name]))
TERMS = "|".join(r"({}s?)".format(r"\s+".join(map(re.escape, TITLES[name].split()))) for name in LONGEST_FIRST)
SKIPPED = (
    r"\A---\n.*?\n---\n",
    r"^## Further reading$.*",
    r"^(?P<fence>/{3,}) (?:tour|quiz|lab|snippet|explore|compare)\b.*?^(?P=fence)$",
    r"^(?:#|///)[^\n]*",  # Headings, and the titles of blocks.
    r"^\|[^\n]*\n\| *:?-",  # The head of a table.
    r"\$\$.*?\$\$|\$[^$\n]+\$|\[@[^\]]*\]",
    r"\[[^\[\]]*\]\((?:[^()]*glossary/(?P<linked>[\w-]+)\.md)?[^()]*\)",
)
SCAN = re.compile(rf"(?<![\w-])(?:{TERMS})(?![\w-])|{'|'.join(SKIPPED)}", re.IGNORECASE | re.MULTILINE | re.DOTALL)


def unlinked(lesson):
    """Each term that is used before any link to it, with where it stands."""
    met = {term for name, term in EVERYDAY if stem(lesson).endswith(f"/{name}")}
    for match in SCAN.finditer(lesson.prose):
        met.add(match["linked"])
        if 0 < (match.lastindex or 0) <= len(TITLES) and (name := LONGEST_FIRST[match.lastindex - 1]) not in met:
            met.add(name)
            yield name, match.span()


@pytest.mark.parametrize("lesson", LESSONS, ids=stem)
def test_the_first_use_of_a_term_is_linked(lesson):
    found = [f"{lesson.file}:{lesson.line_at(start)}: glossary/{name}.md" for name, (start, _) in unlinked(lesson)]
    assert not found, "\n".join(["Link these words. If one has its everyday meaning, add it to EVERYDAY.", *found])


def test_a_use_before_the_link_is_found():
    text = "# The model\n\nA `model`, [recall](../glossary/recall.md), recall. Models, a [model](../glossary/model.md)."
    assert [(name, text[start:end]) for name, (start, end) in unlinked(Source(text, "docs/a.md"))] == [
        ("model", "Models")
    ]
