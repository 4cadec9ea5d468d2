"""How each kind of block is run. A runner returns what the block printed, or raises."""

import contextlib
import io
import json
import os
import re
import shlex
import subprocess
from pathlib import Path

from pages import ROOT, Wrong, expect

HERE = Path(__file__).resolve().parent
WEB = ROOT / "examples/web"
PRESET = os.environ.get("ORRERY_PRESET", "release")
BUILD = ROOT / "build" / PRESET
ORRERY = os.environ.get("ORRERY", BUILD / "bin/orrery")
WARNINGS = "-Wall -Wextra -Wpedantic -Werror"
TIMEOUT = 600


class Reader:
    """Follows one page from top to bottom, in a folder of its own, which is also their home."""

    def __init__(self, folder):
        self.folder = folder
        self.python_names = {"__name__": "__main__"}
        (folder / "docs/images").mkdir(parents=True)
        (folder / "examples").symlink_to(ROOT / "examples")

    def run(self, *command, stdin="", status=0, cwd=None):
        variables = {"HOME": self.folder, "ROOT": ROOT, "ORRERY": ORRERY, "ORRERY_PRESET": PRESET}
        done = subprocess.run(
            command,
            cwd=cwd or self.folder,
            env=os.environ | variables,
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=TIMEOUT,
            check=False,
        )
        if done.returncode != status:
            raise Wrong(f"it ends with the status {done.returncode}, after\n{done.stdout}")
        return done.stdout

    def follow(self, block):
        if "copy" in block.tags and block.text != (ROOT / block.tags["copy"]).read_text("utf-8"):
            raise Wrong(f"it is not the same as {block.tags['copy']}")
        if "file" in block.tags:
            with (self.folder / block.tags["file"]).open("a", encoding="utf-8") as file:
                file.write(block.text)
        printed = runner_of(block)(self, block)
        if block.output is not None:
            expect(block.output, printed)


def shell(reader, block):
    fails = "fails" in block.tags
    script = f"source {shlex.quote(str(HERE / 'cheap.sh'))}\n{block.text}"
    options = ["-u"] if fails else ["-eu", "-o", "pipefail"]
    return reader.run("bash", *options, "-c", script, status=int(fails))


def part_of_project(reader, block):
    """A later `sh` block builds it, or a test builds its original."""
    return ""


def c_program(reader, block):
    return compile_and_run(reader, block.text)


def c_statements(reader, block):
    """They run in `statements.c`, where any call that returns a bad status ends the program."""
    headers = "".join(path.read_text("utf-8") for path in (ROOT / "include/orrery").glob("*.h"))
    calls = re.findall(r"ORR_API orr_status\s+(\w+)", headers)
    checked = "".join(f"#define {call}(...) must({call}(__VA_ARGS__))\n" for call in calls)
    (reader.folder / "statements.inc").write_text(checked + block.text, "utf-8")
    return compile_and_run(reader, (HERE / "statements.c.in").read_text("utf-8"))


def compile_and_run(reader, source):
    (reader.folder / "snippet.c").write_text(source, "utf-8")
    linking = f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lorrery"
    reader.run("cc", "-std=c11", *WARNINGS.split(), f"-I{ROOT}/include", "snippet.c", *linking)
    return reader.run("./a.out")


def rules(reader, block):
    """A world must run under them, on top of the file that the tag names, if any."""
    (reader.folder / "snippet.json").write_text(block.text, "utf-8")
    overlays = (f"--rules={name}" for name in (block.tags["rules"], "snippet.json") if name)
    return reader.run(ORRERY, "run", "--days=10", *overlays)


def split_exchange(text):
    """Returns the requests, one a line, and the text of each of the other messages."""
    messages = re.split(r"\n(?=\S)", text.strip())
    requests = [one for one in messages if re.match(r'{[^{]*"id"[^{]*"method"', one)]
    lines = "".join(json.dumps(json.loads(request)) + "\n" for request in requests)
    return lines, [message for message in messages if message not in requests]


def rpc(reader, block):
    """The tag has the server's options. An answer that isn't shown must not be an error."""
    requests, shown = split_exchange(block.text)
    shown_by_id = {int(re.search(r'"id": *(\d+)', answer)[1]): answer for answer in shown}
    printed = reader.run(ORRERY, "serve", *shlex.split(block.tags["rpc"]), stdin=requests)
    for line in printed.splitlines():
        answer = json.loads(line)
        if answer["id"] in shown_by_id:
            expect(shown_by_id.pop(answer["id"]), line)
        elif "error" in answer:
            raise Wrong(f"it is refused: {line}")
    if shown_by_id or not printed:
        raise Wrong("a request is missing")
    return printed


def relay(reader, block):
    requests, shown = split_exchange(block.text)
    command = "node", "--import", "tsx", "tests/relay/converse.ts", reader.folder, str(len(shown))
    printed = reader.run(*command, stdin=requests, cwd=WEB)
    expect("\n".join(shown), printed)
    return printed


def python(reader, block):
    with contextlib.chdir(reader.folder), contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile(block.text, block.place, "exec"), reader.python_names)
    return printed.getvalue()


def typescript(reader, block):
    """It runs where its original is, as its imports are relative."""
    return reader.run("node", "--import", "tsx", ROOT / block.tags["copy"], cwd=WEB)


def figure(reader, block):
    """A formula or a diagram, which is not code."""
    return ""


# The language, the tag that it needs, the runner and its usual stage. The first that fits counts.
KINDS = (
    ("sh", None, shell, "manual"),
    ("c", "file", part_of_project, "manual"),
    ("cmake", "file", part_of_project, "manual"),
    ("cmake", "copy", part_of_project, "manual"),
    ("c", "program", c_program, "manual"),
    ("c", None, c_statements, "manual"),
    ("json", "rules", rules, "manual"),
    ("json", "rpc", rpc, "manual"),
    ("json", "relay", relay, "web"),
    ("python", None, python, "python"),
    ("ts", "copy", typescript, "web"),
    ("text", "figure", figure, "manual"),
)
COMMON_TAGS = {"stage", "file", "copy", "fails"}


def kind_of(block):
    for language, tag, runner, stage in KINDS:
        fits = language == block.language and (tag is None or tag in block.tags)
        if fits and block.tags.keys() <= COMMON_TAGS | {tag}:
            return runner, block.tags.get("stage", stage)
    raise Wrong(f"{block.place}: nothing runs this block; see docs/architecture/checks.md")


def runner_of(block):
    return kind_of(block)[0]


def stage_of(block):
    return kind_of(block)[1]


def check_runnable(blocks):
    """Raises unless CI runs every one of a page's blocks."""
    for index, block in enumerate(blocks):
        stage = stage_of(block)
        script = ROOT / f".ci/stages/{stage}.sh"
        if not script.exists() or f"tests/docs/run.py --stage {stage}" not in script.read_text():
            raise Wrong(f"{block.place}: no stage '{stage}' runs the manual's blocks")
        later = (other.text for other in blocks[index:] if other.language == "sh")
        built = "copy" in block.tags or any("cmake --build" in text for text in later)
        if runner_of(block) is part_of_project and not built:
            raise Wrong(f"{block.place}: no later block builds this one")
        if "fails" in block.tags and block.output is None:
            raise Wrong(f"{block.place}: a block that fails must show its output")
