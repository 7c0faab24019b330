"""Whole runs of `mkdocs build`."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from support.courses import SmallCourse, build, contents, mkdocs


def test_errors_fail_every_build_and_are_reported_together(course):
    config = (course.root / "mkdocs.yml").read_text() + "extra:\n  worked:\n    timeout: 0.5\n    output_kb: 1\n"
    course.write(
        {
            "mkdocs.yml": config,
            "snippets/index.py": '# %% average\n{}["k"]',
            "snippets/a.py": "# %% endless\nwhile True: pass",
            "snippets/b.py": "# %% wordy\nprint('x' * 1000)",
            "docs/other.md": "# Other\n\n/// snippet | missing.py:cell\n///\n",
        }
    )
    for built in (course.build(), course.build("--strict")):
        assert built.code != 0
        assert "snippets/index.py:2: Cell 'average' raised KeyError: 'k'." in built.log
        assert "snippets/a.py:1: Cell 'endless' ran past the limit of 0.5 s." in built.log
        assert "snippets/b.py:2: Cell 'wordy' printed more than the limit of 1 KB." in built.log
        assert "docs/other.md:3: " in built.log
        assert "4 errors" in built.log and "Traceback" not in built.log
        assert not list(built.site.rglob("*.html"))


def test_cold_builds_give_the_same_bytes_in_another_folder_and_at_once(course, tmp_path):
    sources = {
        "snippets/chart.py": """
            # %% chart
            import matplotlib.pyplot as plt, numpy as np
            print({"a", "b", "c"}, object(), __file__)
            plt.scatter(*np.random.rand(2, 9))
        """,
        "docs/chart.md": "# Chart\n\n/// snippet | chart\nNine dots.\n///\n",
    }
    other = SmallCourse(tmp_path / "é and space" / "other").write(sources)
    course.write(sources)
    jobs = [(course.root, tmp_path / "first"), (course.root, tmp_path / "second"), (other.root, tmp_path / "third")]
    with ThreadPoolExecutor() as pool:
        builds = list(pool.map(lambda job: build(*job, "--strict", SOURCE_DATE_EPOCH=1), jobs))
    assert [built.code for built in builds] == [0, 0, 0], [built.log for built in builds]
    first, *others = (contents(built.site) for built in builds)
    assert [[name for name in first | site if first.get(name) != site.get(name)] for site in others] == [[], []]
    assert not [name for name, content in first.items() if tmp_path.name.encode() in content]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_killed_build_leaves_no_process_and_the_next_is_right(course, tmp_path, wait_for, wait_until_ended):
    started = tmp_path / "started"
    # A loop in C, which no thread of the snippet's own process could interrupt.
    course.write({"snippets/slow.py": f"open({str(started)!r}, 'w').close()\nsum(range(10**15))"})
    with mkdocs(course, "build") as (process, _):
        wait_for(started.exists)
        family = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGKILL)
    try:
        assert len(family) >= 2
        wait_until_ended(member.pid for member in family)
    finally:
        for member in family:
            with suppress(psutil.Error):
                member.kill()
    built = course.write({"snippets/slow.py": "1"}).build("--strict")
    assert built.code == 0 and "took 24.0 minutes" in built.text()
