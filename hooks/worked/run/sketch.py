"""A sketch is a quick run of an edited snippet, shown under `serve` until its real result is there.

It runs every cell, but draws nothing above the edit and computes no slider frames. The last result fills those gaps.
"""

import math
from itertools import takewhile

from worked.run.results import Result, Text

NOT_YET = Text(kind="text", text="This setting is still being computed.")


def is_worthwhile(last: Result) -> bool:
    return any(cell["frames"] for cell in last["cells"])


def unchanged_start(codes: list[str], before: list[str]) -> int:
    """How many cells stand above the first that was edited."""
    return sum(takewhile(bool, map(str.__eq__, codes, before)))


def codes(result: Result) -> list[str]:
    return [cell["code"] for cell in result["cells"]]


def filled(sketch: Result, last: Result) -> Result:
    kept = unchanged_start(codes(sketch), codes(last))
    before = {cell["name"]: cell for cell in last["cells"]}
    for cell, same in zip(sketch["cells"], last["cells"][:kept], strict=False):
        cell["outputs"] = same["outputs"]
    for cell in (cell for cell in sketch["cells"] if cell["sliders"]):
        old = before.get(cell["name"])
        if old and old["sliders"] == cell["sliders"]:
            cell["frames"] = old["frames"]
        else:
            cell["frames"] = [[NOT_YET]] * math.prod(len(slider["values"]) for slider in cell["sliders"])
    return sketch
