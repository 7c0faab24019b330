"""Prepare the scripts, styles, fonts and Python runtime that every course of this installation shares.

Installing runs this, so it may use only the standard library. In a checkout it runs again when a source changes.
"""

import io
import json
import re
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from worked.course import visible_files
from worked.export.archive import zip_files
from worked.problems import setup_error
from worked.store import digest_files, write_atomically

WEB = Path(__file__).parent
CHECKOUT = WEB.parents[2]
MODULES = CHECKOUT / "node_modules"
TEMPLATES, THEME, PRECOMPILE = WEB / "templates", WEB / "theme.yml", WEB / "precompile.py"
DIST = WEB / "dist"
PUBLIC, RUNTIME, PREVIEW_SCRIPT = DIST / "public", DIST / "pyodide", DIST / "preview.js"
ENTRIES = [
    ("ask", "src/ask/main.ts"),
    ("course", "src/page/main.ts"),
    ("course", "styles/course.css"),
    ("editor", "src/editor/main.ts"),
    ("offline-worker", "src/offline/main.ts"),
    ("preview", "src/preview/main.ts"),
    ("worker", "src/worker/main.ts"),
]

# After linking each extension module, Emscripten goes through every symbol so far to find the unresolved ones.
# That was a third of the time to import scikit-learn. These edits make it go through only the new ones.
_LINKER_EDITS = {
    "var GOT={};": "var GOT={},newSymbols=new Map;",
    "mutable:true},-1)}": "mutable:true},-1);newSymbols.set(symName,rtn)}",
    "of Object.entries(GOT)){if(": "of newSymbols){newSymbols.delete(symName);if(",
}
_ESBUILD = 'import { build } from "esbuild"; await build(JSON.parse(process.argv[1]));'
_LAUNCH_PYODIDE = """
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [runtime, script, source, target] = process.argv.slice(1);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("source.zip", readFileSync(source));
python.runPython(readFileSync(script, "utf8"));
writeFileSync(target, python.FS.readFile("target.zip"));
"""


def prepare() -> str:
    """Bring `DIST` up to date, and give its version."""
    stamp = DIST / "version"
    if (lock := CHECKOUT / "package-lock.json").exists() and WEB.parents[1].name == "hooks":
        python = digest_files([lock, Path(__file__), PRECOMPILE])
        version = digest_files([lock, Path(__file__), *visible_files(WEB / "src"), *visible_files(WEB / "styles")])
        if _read(DIST / "runtime-version") != python:
            _install_modules(lock)
            _copy_runtime()
            (DIST / "runtime-version").write_text(python)
        if _read(stamp) != version:
            _install_modules(lock)
            _bundle()
            stamp.write_text(version)
    return stamp.read_text()


def pyodide_version() -> str:
    return str(json.loads((DIST / "pyodide.json").read_bytes())["version"])


def precompile(archive: Path) -> bytes:
    """A zip's files, uncompressed, with modules compiled by the browser's Python, whose bytecode differs from ours."""
    with tempfile.TemporaryDirectory() as scratch:
        _node(_LAUNCH_PYODIDE, RUNTIME, PRECOMPILE, archive.resolve(), target := Path(scratch, "target.zip"))
        return target.read_bytes()


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text()
    return ""


def _install_modules(lock: Path) -> None:
    stamp, version = MODULES / ".worked-lock", digest_files([lock])
    if _read(stamp) != version:
        _run("npm", "ci", "--include=dev", "--ignore-scripts")
        stamp.write_text(version)


def _copy_runtime() -> None:
    pyodide = MODULES / "pyodide"
    RUNTIME.mkdir(parents=True, exist_ok=True)
    for name in ("pyodide.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"):
        shutil.copyfile(pyodide / name, RUNTIME / name)
    linker = (pyodide / "pyodide.asm.mjs").read_text("utf-8")
    for old, new in _LINKER_EDITS.items():
        if linker.count(old) != 1:
            raise setup_error(
                f"This Pyodide has another linker. Update or remove _LINKER_EDITS in {Path(__file__).name}."
            )
        linker = linker.replace(old, new)
    (RUNTIME / "pyodide.asm.mjs").write_text(linker, "utf-8", newline="\n")
    shutil.copyfile(pyodide / "package.json", DIST / "pyodide.json")
    with zipfile.ZipFile(io.BytesIO(precompile(pyodide / "python_stdlib.zip"))) as library:
        write_atomically(
            RUNTIME / "python_stdlib.zip", zip_files({name: library.read(name) for name in library.namelist()})
        )


def _bundle() -> None:
    katex = MODULES / "katex" / "dist"
    (PUBLIC / "fonts").mkdir(parents=True, exist_ok=True)
    for font in katex.glob("fonts/*.woff2"):
        shutil.copyfile(font, PUBLIC / "fonts" / font.name)
    shutil.copyfile(katex / "katex.min.js", DIST / "katex.js")
    shutil.copyfile(MODULES / "iframe-worker/shim/index.js", PUBLIC / "iframe-worker.js")
    shutil.copyfile(WEB / "styles" / "icon.svg", PUBLIC / "icon.svg")
    entries = [{"out": name, "in": str(WEB / path)} for name, path in ENTRIES]
    options = {"entryPoints": entries, "outdir": str(PUBLIC), "bundle": True, "minify": True, "target": "es2022"}
    _node(_ESBUILD, json.dumps(options))
    (PUBLIC / PREVIEW_SCRIPT.name).replace(PREVIEW_SCRIPT)  # Only `serve` needs it.
    # Every browser that runs the site reads WOFF2, so the older formats are left out.
    maths = re.sub(r',url\([^)]+\) format\("(woff|truetype)"\)', "", (katex / "katex.min.css").read_text("utf-8"))
    styles = PUBLIC / "course.css"
    styles.write_text(maths + styles.read_text("utf-8"), "utf-8")


def _node(script: str, *arguments: str | Path) -> None:
    _run("node", "--input-type=module", "--eval", script, "--", *arguments)


def _run(program: str, *arguments: str | Path) -> None:
    if not (found := shutil.which(program)):
        raise setup_error(f"`{program}` was not found. Install Node 20 or newer, then try again.")
    done = subprocess.run([found, *arguments], cwd=CHECKOUT, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise setup_error(f"Preparing the web assets failed in `{program}`:\n{done.stderr[-3000:]}")
