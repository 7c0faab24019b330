"""Code cells as mkdocs-jupyter renders them.

It is called as a library, for cells that the cache lacks, because loading it as a plugin would add seconds to
every build. Prose does not go through it: it would leave links, maths and blocks as text.
"""

import logging
import tempfile
from pathlib import Path

from worked.store import Store

Cell = tuple[str, str]  # Code, and the HTML of its outputs.
OUTPUTS = "<p>outputs</p>"


def render(cells: list[Cell], store: Store) -> tuple[list[str], bytes]:
    """The HTML of each cell, and the stylesheet that all share."""
    frames = {code: store.get(("jupyter", code)) for code, _ in cells}
    stylesheet = store.get_bytes("jupyter-css")
    missing = [code for code, frame in frames.items() if frame is None or stylesheet is None]
    if missing or stylesheet is None:
        converted, stylesheet = _convert(missing)
        store.put_bytes("jupyter-css", stylesheet)
        for code, frame in zip(missing, converted, strict=True):
            store.put(("jupyter", code), frame)
            frames[code] = frame
    return [frames[code].replace(OUTPUTS, outputs) for code, outputs in cells], stylesheet


def _convert(sources: list[str]) -> tuple[list[str], bytes]:
    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html
    from mkdocs_jupyter.nbconvert2 import logger

    from worked.export import ipynb

    logger.setLevel(logging.WARNING)  # It would announce our scratch file.
    cells = [ipynb.code_cell(code, [ipynb.display_data({"text/html": OUTPUTS}, {})], {}) for code in sources]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cells.ipynb")
        path.write_text(ipynb.as_json(cells), encoding="utf-8")
        soup = BeautifulSoup(nb2html(str(path), execute=False, no_prompt=True), "html.parser")
    stylesheet = "\n".join(style.get_text() for style in soup.select("style[type]"))
    # Material's copy button takes the place of this one, which needs a script on every page.
    for element in soup.select(".zeroclipboard-container, .clipboard-copy-txt, .jp-Collapser"):
        element.decompose()
    for element in soup.select("[tabindex], [id]"):
        element.attrs = {name: value for name, value in element.attrs.items() if name not in ("tabindex", "id")}
    for listing in soup.select(".highlight-ipynb > pre"):
        listing.wrap(soup.new_tag("pre"))
        listing.name = "code"
    # Material's colors, unlike Jupyter's, have enough contrast on both pages.
    for listing in soup.select(".highlight-ipynb"):
        listing["class"] = "highlight"
    frames = [f'<div class="jupyter-wrapper">{cell}</div>' for cell in soup.select(".jp-CodeCell:not(.jp-CodeCell *)")]
    return frames, stylesheet.encode()
