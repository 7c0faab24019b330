"""Finding things in a page, and in `references.yml`, by line."""

import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from worked.course import Course
from worked.problems import ProblemError
from worked.render.citations import references
from worked.render.page import Page, Site
from worked.render.source import Source

anything = st.lists(
    st.sampled_from(["\n", " ", "    ", "\t", "`", "```", "~~~", "> ", "- ", "///", "a", "é", "|", "<!--", "-->", "# "])
).map("".join)
BLOCKS = [
    "A WORD.",
    "A `WORD` and a WORD.",
    "A ``b ` WORD``, \\` WORD.",
    "A `b\nWORD`.",
    "A lone ` WORD.",
    "<!-- WORD\n\nWORD -->",
    "```\nWORD\n\nWORD\n```",
    "````md\n```\nWORD\n```\nWORD\n````",
    "~~~\n    ~~~\nWORD\n~~~",
    "> WORD\n> ```\n> WORD\n> ```",
    "A\n\n    WORD\n\n\tWORD",
    "# WORD\n\n- WORD\n\n    WORD\n\n    ```\n    WORD\n    ```",
    "# A\n\n1. ` WORD\n2. WORD `",
]


@given(anything)
def test_prose_keeps_every_character_in_its_place(text):
    for written, kept in zip(text, Source(text, "a.md").prose, strict=True):
        assert kept == written or (kept in " _" and written != "\n")


@given(anything, st.data())
def test_line_at_counts_line_breaks(text, data):
    position = data.draw(st.integers(0, len(text)))
    assert Source(text, "a.md").line_at(position) == text.count("\n", 0, position) + 1


@given(st.lists(st.sampled_from(BLOCKS), max_size=6))
def test_prose_is_what_markdown_does_not_take_for_code(blocks):
    pieces = "\n\n".join(blocks).split("WORD")
    text = "".join(f"{piece}w{number}w" for number, piece in enumerate(pieces[:-1])) + pieces[-1]
    page = BeautifulSoup(markdown.markdown(text, extensions=["pymdownx.superfences"]), "html.parser")
    for code in page.select("code"):
        code.decompose()
    words, prose = [f"w{number}w" for number in range(len(pieces))], Source(text, "a.md").prose
    assert [word for word in words if word in prose] == [word for word in words if word in page.get_text()]


def test_a_fragment_is_found_outside_code_however_it_is_wrapped():
    source = Source("`a b`\n\n> a\n> b\n\na b", "a.md")
    assert (source.line_of("a b"), source.line_of("a b", 5)) == (3, 6)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\n# a comment\n---\n```\n# code\n```\n# The `fit` step", "The `fit` step"),
        ("# All [15](value:n) flats { #flats }", "All 15 flats"),
        ("Flats\n=====", "Flats"),
        ("---\ntitle: Flats\n---\n## Part", "Flats"),
    ],
)
def test_title(text, title):
    assert Source(text, "a.md").title == title


@pytest.mark.parametrize(
    ("urls", "name"),
    [(("./", "index.html"), ""), (("a/", "a/index.html"), "a"), (("reindex/", "reindex.html"), "reindex")],
)
def test_readers_work_is_stored_under_one_name_with_either_form_of_address(urls, name):
    assert [Page(None, "", url, Source("", "")).id for url in urls] == [name, name]


@pytest.mark.parametrize(
    "entry",
    [
        "a: {authors: [A], title: B}",
        "b: {authors: A, title: B}",
        "b: {authors: [{A: B}], title: B}",
        "b: {authors: [A]}",
        "b: {authors: [A], title: }",
        "b: {authors: [A], title: B, link: c}",
        "b: {authors: [A], title: B, url: example.org}",
        "b: text",
        "b: A: B",
    ],
)
def test_a_bad_reference_is_reported_at_its_line(entry, tmp_path):
    (tmp_path / "references.yml").write_text(f"a:\n  authors: [A]\n  title: B\n{entry}\n")
    with pytest.raises(ProblemError, match=r"^references\.yml:4: "):
        references(Site(Course(tmp_path), None, None, None))
