"""A small course whose pages depend on each other, and a series of edits to it."""

from support.pages import CHART

LESSON = """
---
level: Beginner
goals: [Add]
---
# Sums

A [mean](glossary/mean.md#use), or [average](glossary/mean.md), of [3](value:total) [@book].
"""
ENTRY = "---\ndescription: The sum over the count.\ntopic: Basics\n---\n# Mean\n\n## Use\n"
START = {
    "docs/sums.md": LESSON,
    "docs/chart.md": "# Chart\n\n/// snippet | chart\nA line.\n///\n\n[Sums](sums.md) ![Logo](logo.svg)",
    "docs/logo.svg": "<svg/>",
    "docs/glossary/mean.md": ENTRY,
    "docs/glossary/index.md": "# Terms\n\n/// terms | by topic\n///\n",
    "docs/map.md": "# Map\n\n/// course-map\n///\n",
    "snippets/sums.py": "# %% total\ntotal = 3\n",
    "snippets/chart.py": f"# %% chart{CHART}",
    "references.yml": "book: {authors: [Ada], title: Notes}\n",
}
# Each is the file, then the text to replace and its replacement, a new name, or nothing for a deletion.
EDITS = [
    ("docs/index.md", "average walk", "usual walk"),
    ("data/walks.csv", "20", "23"),
    ("snippets/sums.py", "3", "4"),
    ("docs/glossary/mean.md", "sum over", "total over"),
    ("docs/glossary/mean.md", "# Mean", "# Average"),
    ("docs/glossary/mean.md", "## Use", "## Uses"),
    ("references.yml", "Ada", "Grace"),
    ("docs/sums.md", "[Add]", "[Add]\nlab_minutes: 5\nstatus: new"),
    ("docs/sums.md", "[mean](glossary/mean.md#use), or [average](glossary/mean.md),", "mean"),
    ("mkdocs.yml", "My course", "Our course"),
    ("docs/sums.md", "docs/totals.md"),
    ("docs/logo.svg",),
    ("docs/glossary/mean.md",),
]


def apply(root, file, *change):
    path = root / file
    if len(change) == 2:
        path.write_text(path.read_text().replace(*change))
    elif change:
        path.rename(root / change[0])
        (root / "snippets/sums.py").rename(root / "snippets/totals.py")
    else:
        path.unlink()
