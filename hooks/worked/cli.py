"""The `worked` command."""

import logging
import shutil
import tempfile
from pathlib import Path

import click

from worked.course import SITE_MARK
from worked.problems import ProblemError

TEMPLATE = Path(__file__).with_name("template")


def _config_file(*, packaged: bool = True) -> Path:
    """Of the course in this folder or above it. Outside any, of the packaged course."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (path := folder / "mkdocs.yml").is_file():
            return path
    if not packaged:
        raise click.ClickException("There is no mkdocs.yml here. Go to a course, or start one with `worked new DIR`.")
    from worked.packaged import working_copy

    click.echo("There is no mkdocs.yml here, so this is the packaged course.", err=True)
    return working_copy() / "mkdocs.yml"


def _is_free(folder: Path) -> bool:
    return not folder.exists() or not any(path for path in folder.iterdir() if not path.name.startswith("."))


@click.group()
def main() -> None:
    """Build a course in which every output and quoted number is computed."""
    logging.basicConfig(format="%(levelname)-7s -  %(message)s")


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Start a one-page course in FOLDER."""
    if not _is_free(folder):
        raise click.ClickException(f"{folder} is not empty. Name a new folder.")
    shutil.copytree(TEMPLATE, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    with (folder / ".gitignore").open("a", encoding="utf-8") as ignored:
        ignored.write("\n.cache/\nsite/\n__pycache__/\n")
    click.echo(f"Started a course in {folder}. Go there and run `worked serve`.")


@main.command()
@click.option("--out", default="site", type=click.Path(file_okay=False, path_type=Path), show_default=True)
def build(out: Path) -> None:
    """Build the site. Any warning fails the build."""
    from worked.mkdocs_hook import build_site

    config_file = _config_file()
    if not _is_free(out) and not (out / SITE_MARK).exists():
        raise click.ClickException(f"{out} holds files that `worked build` did not make. Empty it, or change --out.")
    build_site(config_file, out.resolve(), strict=True, publishing=True)


@main.command()
@click.option("--out", default="site/book.pdf", type=click.Path(dir_okay=False, path_type=Path), show_default=True)
@click.option("--paper", default="a4", type=click.Choice(["a4", "letter"], case_sensitive=False), show_default=True)
def pdf(out: Path, paper: str) -> None:
    """Print the course as a book. Any warning fails the build."""
    from worked.mkdocs_hook import build_site
    from worked.store import write_atomically

    if out.suffix.lower() != ".pdf":
        raise click.ClickException(f"{out} is not the name of a PDF. End it with .pdf.")
    try:
        with tempfile.TemporaryDirectory() as folder:
            book = build_site(_config_file(), Path(folder), strict=True).printer().book(paper)
        if out.parent == Path("site") and _is_free(out.parent):
            write_atomically(out.parent / SITE_MARK, b"")
        write_atomically(out, book)
    except ProblemError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"{out} was not written: {error.strerror}. Change --out.") from None
    click.echo(f"The book is {out}.")


@main.command()
@click.option("--address", default="127.0.0.1:8000", show_default=True)
def serve(address: str) -> None:
    """Serve the site, and reload it after each edit."""
    from worked.mkdocs_hook import serve_site

    serve_site(_config_file(), address)


@main.command()
def accept() -> None:
    """Rewrite each stale `value:` literal with the computed value."""
    from worked.mkdocs_hook import build_site
    from worked.render import corrections

    with tempfile.TemporaryDirectory() as out:
        site = build_site(_config_file(packaged=False), Path(out), strict=False).site
    for page in site.pages.values():
        if page.corrections:
            corrections.apply(site.course.root / page.source.file, page.corrections)
            click.echo(f"Rewrote {len(page.corrections)} in {page.source.file}")


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def wheels(folder: Path) -> None:
    """Fill FOLDER with the wheels that labs need, for a site that serves them itself."""
    from worked.export.wheels import download

    try:
        click.echo(f"{download(folder)} verified wheels are in {folder}. Build with WORKED_WHEELS={folder}.")
    except ProblemError as error:
        raise click.ClickException(str(error)) from None
