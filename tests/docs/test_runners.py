"""A block that is wrong, or that nothing would run, must fail."""

import tempfile
import unittest
from pathlib import Path

from pages import Wrong, blocks
from runners import Reader, check_runnable

STEP = '{"jsonrpc": "2.0", "id": 1, "method": "step", "params": {"ticks": %d}}\n'
TICK = '{"jsonrpc": "2.0", "id": 1,\n "result": {"tick": %s}}'


def fence(info, text=""):
    return f"```{info}\n{text}\n```\n\n"


def follow(page):
    found = blocks("page", page)
    check_runnable(found)
    with tempfile.TemporaryDirectory() as folder:
        reader = Reader(Path(folder))
        for block in found:
            reader.follow(block)


class Runners(unittest.TestCase):
    def refuses(self, cause, *pages):
        for page in pages:
            with self.subTest(page), self.assertRaisesRegex(Wrong, cause):
                follow(page)

    def test_a_block_that_nothing_runs(self):
        kinds = "", "csharp", "json", "text", "text output", "sh stgae=web"
        self.refuses("page:1: nothing runs", *map(fence, kinds))
        self.refuses("no stage", fence("sh stage=tidy"), fence("sh stage=nowhere"))
        self.refuses("no later block builds", fence("c file=main.c"))
        self.refuses("must show its output", fence("sh fails", "false"))

    def test_a_block_that_would_not_be_found(self):
        others = "~~~sh\nls\n~~~", "  ```sh\n  ls\n  ```", "    ls", "> ```", "```sh\nls", "<pre>"
        self.refuses("page:3: write a block", *(f"Text\n\n{other}\n" for other in others))

    def test_a_block_that_fails(self):
        self.refuses("status 1", fence("sh", "false | cat\ntrue"))
        self.refuses("unknown key", fence("json rules", '{"galaxi": {}}'))
        self.refuses("refused", fence("json rpc", STEP % -1))
        self.refuses("A call failed", fence("c", "orr_world_step(world, UINT64_MAX, NULL, NULL);"))
        self.refuses("unused variable", fence("c", "int spare;"))
        self.refuses("not the same", fence("sh copy=tests/run.sh"))

    def test_output_is_compared(self):
        follow(fence("sh", "echo 1 22 3") + fence("text output", "1 … 3"))
        follow(fence("json rpc", STEP % 5 + TICK % 5) + fence("json rpc", STEP % 5 + TICK % "…"))
        self.refuses("the page shows", fence("json rpc", STEP % 5 + TICK % 6))
        self.refuses("a request is missing", fence("json rpc", TICK % 5))
        for shown in "1 2 2 3", "1 22", "1 … 4":
            page = fence("sh", "echo 1 22 3") + fence("text output", shown)
            self.refuses("the page shows", page)
