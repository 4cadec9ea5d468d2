"""Reads the manual: its pages, their fenced blocks, and the prose around those."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```(?P<info>[^`\n]*)\n(?P<text>.*?)^```$", re.M | re.S)
# Markdown's other ways to write a block: another fence, one in a list or quote, HTML, an indent.
OTHER_BLOCK = re.compile(r"^[ \t>]*(```|~~~|<pre)|(?<=\n\n)( {4}|\t)", re.M)


class Wrong(Exception):
    """The manual is wrong, or holds something that can't be checked."""


@dataclass
class Block:
    """The words after the language are `tags`, which readers don't see."""

    place: str
    language: str
    tags: dict
    text: str
    output: str | None = None


def all_pages():
    tops = (path for path in ROOT.iterdir() if not path.name.startswith(("build", ".git")))
    found = (page for top in tops for page in (top, *top.rglob("*.md")) if page.suffix == ".md")
    return sorted(page for page in found if "node_modules" not in page.parts)


def prose(text):
    """Blanks out the blocks, and keeps the lines' numbers."""
    return FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)


def blocks(name, text):
    """A `text output` block is not listed, but becomes the `output` of the one before."""

    def place(match):
        return "{}:{}".format(name, match.string.count("\n", 0, match.start()) + 1)

    if other := OTHER_BLOCK.search(prose(text)):
        raise Wrong(f"{place(other)}: write a block between lines that start with three backticks")
    found = []
    for fence in FENCE.finditer(text):
        language, *words = shlex.split(fence["info"]) or [""]
        if (language, words) == ("text", ["output"]) and found and found[-1].output is None:
            found[-1].output = fence["text"]
        else:
            tags = dict(word.partition("=")[::2] for word in words)
            found.append(Block(place(fence), language, tags, fence["text"]))
    return found


def expect(shown, actual):
    """Layout aside, they must be the same. In what is shown, … stands for any text."""

    def words(text):
        return " ".join(re.findall(r"\w+|\S", text))

    pattern = ".*".join(re.escape(words(part)) for part in shown.split("…"))
    if not re.fullmatch(pattern, words(actual)):
        raise Wrong(f"the page shows\n{shown}\nbut it gives\n{actual}")
