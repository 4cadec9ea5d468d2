"""Runs the manual's blocks that belong to one stage of the checks, on a finished build."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from pages import ROOT, Wrong, all_pages, blocks
from runners import Reader, check_runnable, stage_of


def follow(page, stage):
    name = page.relative_to(ROOT)
    found = blocks(name, page.read_text("utf-8"))
    check_runnable(found)
    chosen = [block for block in found if stage_of(block) == stage]
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        reader = Reader(Path(folder))
        for block in chosen:
            try:
                reader.follow(block)
            except Wrong as wrong:
                raise Wrong(f"{block.place}: {wrong}") from wrong
    if chosen:
        print(f"{name}: {len(chosen)} ran in {time.monotonic() - began:.1f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stage", default="manual")
    parser.add_argument("pages", nargs="*", type=Path, help="all, unless any is given")
    arguments = parser.parse_args()
    status = 0
    for page in arguments.pages or all_pages():
        try:
            follow(page.resolve(), arguments.stage)
        except Wrong as wrong:
            print(wrong, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
