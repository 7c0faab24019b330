"""One page as a LaTeX file that keeps the author's formulas, and needs only the most common packages."""

import posixpath
import re
import unicodedata
from typing import TypedDict

from bs4 import Tag
from bs4.element import NavigableString

from worked.export.book import listings, tables
from worked.export.book.addresses import Addresses
from worked.export.book.markup import PLAIN, UnprintableError, children, classes, first_number, latex_of, runs, unknown
from worked.export.book.paper import on_paper
from worked.render.page import Page

PREAMBLE = r"""\documentclass[11pt,a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,amsmath,amssymb,alltt,array,graphicx,longtable}
\usepackage[margin=30mm]{geometry}
\usepackage[hidelinks]{hyperref}
\setcounter{secnumdepth}{0}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\emergencystretch}{3em}
"""
PICTURE = r"""% Shows a figure if its file lies beside this one, and its description if not.
\newcommand{\picturefile}[3]{\IfFileExists{#1}{\includegraphics[width=#2]{#1}}{\fbox{\parbox{0.9\linewidth}{#3}}}}
"""
# What KaTeX knows and LaTeX does not.
KATEX_ONLY = {"R": r"\mathbb{R}", "N": r"\mathbb{N}", "Z": r"\mathbb{Z}", "lt": "<", "gt": ">", "bm": r"\boldsymbol"}
KATEX_ONLY |= {"argmin": r"\operatorname*{arg\,min}", "argmax": r"\operatorname*{arg\,max}"}
KATEX_ONLY |= {"coloneqq": r"\mathrel{:=}", "mathscr": r"\mathcal", "Bbb": r"\mathbb"}
ESCAPES = {sign: f"\\{sign}" for sign in "&%$#_{}"} | {"[": "{[}", "]": "{]}", "\u00a0": "~", "\u2009": r"\,"}
ESCAPES |= {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\textasciigrave{}"}
ESCAPES |= {"'": r"\textquotesingle{}", "<": r"\textless{}", ">": r"\textgreater{}", "\u202f": r"\,"}
SIGNS = {"−": "-", "≈": r"\approx", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "∞": r"\infty", "√": r"\surd"}
SIGNS |= {"∈": r"\in", "∑": r"\sum", "✓": r"\checkmark", "↪": r"\hookrightarrow", "↔": r"\leftrightarrow", "′": "'"}
SIGNS |= {"⇒": r"\Rightarrow", "⋅": r"\cdot", "─": "-", "│": "|", "█": r"\blacksquare", "✗": r"\times", "ŷ": r"\hat{y}"}
IN_TEXT_FONTS = re.compile("[ -~\n¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-ž–—‘’“”„†‡•…‰€™←↑→↓]")
STYLES = {"strong": "textbf", "b": "textbf", "em": "emph", "i": "emph", "cite": "emph"}
STYLES |= {"sub": "textsubscript", "sup": "textsuperscript"}
HEADINGS = {"h1": "section", "h2": "section", "h3": "subsection"}
COLUMNS = 88  # Of a listing.
WIDTH = 410.0


class Latex(TypedDict):
    text: str
    pictures: dict[str, str]  # File name -> `src` on the page.


def _sign(char: str) -> str:
    """A character that pdfLaTeX's text fonts lack, as maths."""
    name, plain = unicodedata.name(char, ""), unicodedata.normalize("NFKC", char)
    if char in SIGNS:
        return SIGNS[char]
    if name.startswith(("SUBSCRIPT", "SUPERSCRIPT")):
        return f"{{}}{'_' if name.startswith('SUB') else '^'}{{{SIGNS.get(plain, plain)}}}"
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", name):
        letter = greek[2].lower().replace("lamda", "lambda")
        if greek[1] == "SMALL" and letter != "omicron":
            return f"\\{letter}"
        if char in "ΓΔΘΛΞΠΣΥΦΨΩ":
            return f"\\{letter.title()}"
    raise UnprintableError(f"LaTeX has no '{char}' (U+{ord(char):04X}). Replace it, or write it as a formula.", char)


def escape(text: str) -> str:
    return "".join(
        ESCAPES.get(char) or (char if IN_TEXT_FONTS.match(char) else rf"\ensuremath{{{_sign(char)}}}")
        for char in unicodedata.normalize("NFC", text)
    ).replace("--", "-{}-")


def _prose(text: str) -> str:
    text = re.sub(r"[ \t\r\n]+", " ", text)
    text = re.sub(r"""(?:^|(?<=[\s(]))"(?=\w)|(?<=[\s(])"$""", "“", text).replace('"', "”")
    return escape(re.sub(r"(?<=\w)'", "’", text))


def write(page: Page, addresses: Addresses) -> Latex:
    paper, writer = on_paper(page), _Writer(page, addresses)
    parts = [writer.blocks(paper.body)]
    if paper.references:
        parts += [r"\section{References}", *map(writer.inline, paper.references.values())]
    if paper.answers.contents:
        parts += [r"\section{Answers}", writer.blocks(paper.answers)]
    body = "\n\n".join(parts)
    commands = "".join(
        f"\\providecommand{{\\{name}}}{{{meaning}}}\n"
        for name, meaning in KATEX_ONLY.items()
        if re.search(rf"\\{name}(?![a-zA-Z])", body)
    )
    title = f"\\title{{{writer.inline(paper.title)}}}\n\\author{{{_prose(page.site.name)}}}\n\\date{{}}\n"
    commands += "\\usepackage{cancel}\n" * ("\\cancel" in body)
    head = PREAMBLE + PICTURE * bool(writer.pictures) + commands + title
    return Latex(
        text=f"{head}\n\\begin{{document}}\n\\maketitle\n\n{body}\n\n\\end{{document}}\n", pictures=writer.pictures
    )


def _environment(name: str, content: str, arguments: str = "") -> str:
    return f"\\begin{{{name}}}{arguments}\n{content}\n\\end{{{name}}}" if content.strip() else ""


class _Writer:
    def __init__(self, page: Page, addresses: Addresses) -> None:
        self._page, self._addresses = page, addresses
        self._notes: list[str] = []
        self.pictures: dict[str, str] = {}

    def blocks(self, parent: Tag) -> str:
        written = (
            self._block(run) if isinstance(run, Tag) else "".join(map(self._span, run)).strip() for run in runs(parent)
        )
        return "\n\n".join(filter(None, written))

    def inline(self, parent: Tag) -> str:
        return "".join(self._span(each) for each in parent.contents if isinstance(each, Tag | NavigableString))

    def _block(self, element: Tag) -> str:
        match element.name:
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return f"\\{HEADINGS.get(element.name, 'subsubsection')}*{{{self.inline(element)}}}"
            case "print-title":
                text = self.inline(element)
                return (text if element.get("kind") == "lead" else f"\\textbf{{{text}}}") + r"\nopagebreak"
            case "print-box" | "blockquote":
                return _environment("quote", self.blocks(element))
            case "ul" | "ol":
                start = first_number(element)
                items = []
                for index, item in enumerate(children(element)):
                    mark = f"[({chr(ord('a') + index % 26)})]" if element.get("type") == "a" else f"[{start + index}.]"
                    items.append(f"\\item{mark * (element.name == 'ol')} {self.blocks(item)}")
                return _environment("itemize", "\n".join(items))
            case "dl":
                items = [
                    f"\\item[{{{self.inline(each)}}}]" if each.name == "dt" else self.blocks(each)
                    for each in children(element)
                ]
                return _environment("description", "\n".join(items))
            case "pre":
                lines = (part for line in listings.lines_of(element) for part in listings.wrap(line, COLUMNS))
                text = "\n".join("".join(text for text, _ in line) for line in lines)
                text = re.sub(r"[\\{}'`]|[^\x00-\x7f]", lambda special: escape(special[0]), text)
                label = "\\textit{Output}\\nopagebreak\\vspace{-\\parskip}\n" * bool(element.find("samp"))
                return "{\\footnotesize\n" + label + _environment("alltt", text) + "\n}"
            case "table":
                return self._table(tables.Grid.of(element))
            case "hr":
                return r"\bigskip\hrule"
        return self.blocks(element)

    def _table(self, grid: tables.Grid) -> str:
        size, groups = grid.fit(WIDTH) if grid.columns else (0, [])
        written = []
        for widths in groups:
            shapes = {"left": r"\raggedright", "right": r"\raggedleft", "center": r"\centering"}
            columns = "".join(
                f">{{{shapes[grid.align(x)]}\\arraybackslash}}p{{{width - 7:.0f}pt}}" for x, width in widths.items()
            )
            rows = [
                " & ".join(self.blocks(cell) if (cell := row[x]) else "" for x in widths) + r" \\" for row in grid.rows
            ]
            rows.insert(grid.header_rows, r"\hline")
            font = f"\\fontsize{{{size}}}{{{size * 1.25}}}\\selectfont" + r"\ttfamily" * grid.is_data
            table = _environment("longtable", "\n".join([r"\hline", *rows, r"\hline"]), f"{{{columns}}}")
            written.append(f"{{{font}\\setlength{{\\tabcolsep}}{{3.5pt}}\n{table}\n}}")
        return "\n\n".join(written)

    def _span(self, node: Tag | NavigableString) -> str:
        if not isinstance(node, Tag):
            return _prose(node) if type(node) is NavigableString else ""
        match node.name:
            case "a":
                url = self._addresses.whole(self._page, href := str(node.get("href", "#")))
                url = re.sub(r"[\\{}^\s]", lambda special: f"%{ord(special[0]):02X}", url)
                url, text = re.sub("[%#&]", r"\\\g<0>", url), self.inline(node)
                return f"\\href{{{url}}}{{{text}}}" if url and not href.startswith("#") else text
            case "code" | "kbd" | "samp" | "tt":
                return f"\\texttt{{{escape(' '.join(node.get_text().split()))}}}"
            case "we-math":
                latex = re.sub(r"[^\x00-\x7f]", lambda sign: f"\\text{{{escape(sign[0])}}}", latex_of(node))
                if re.match(r"\\begin\{(align|gather|equation|alignat)\*?\}", latex):
                    return f"\n{latex}\n"
                return f"\\[\n{latex}\n\\]" if "we-display" in classes(node) else f"${latex}$"
            case "print-note" if node["note"] in self._notes:
                return f"\\footnotemark[{self._notes.index(str(node['note'])) + 1}]"
            case "print-note":
                self._notes.append(str(node["note"]))
                return f"\\footnote{{{self.blocks(node)}}}"
            case "img":
                stem = re.sub(r"[^a-zA-Z0-9]+", "-", posixpath.basename(self._page.stem))
                self.pictures[name := f"{stem}-{len(self.pictures) + 1}.pdf"] = str(node.get("src", ""))
                share = min(int(pixels) / 700, 1) if (pixels := str(node.get("width"))).isdecimal() else 0.8
                return f"\\picturefile{{{name}}}{{{share:.2f}\\linewidth}}{{{_prose(str(node['alt']))}}}"
            case "br":
                return r"\leavevmode\newline{}"
            case "figcaption":
                return f"{{\\small {text}\\par}}" if (text := self.blocks(node)) else ""
        if style := STYLES.get(node.name):
            return f"\\{style}{{{self.inline(node)}}}"
        if node.name in PLAIN:
            return self.inline(node)
        raise unknown(node)
