"""Runs the binary that $ORRERY names, in a scratch folder."""

import contextlib
import csv
import io
import json
import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ORRERY = str(Path(os.environ["ORRERY"]).resolve())
TIMEOUT = 120
ENDLESS = "--days 10000000"
HOSTILE = '<img src=x onerror="alert(1)">&amp;\\"\x1b[2J\x07\n\x9b\u202e]]>--é星\\'

# A job that a script starts in the background ignores SIGINT, and would hand that on to the binary.
signal.signal(signal.SIGINT, signal.default_int_handler)


def undo_escape(cell):
    """Reads a CSV cell in the way that docs/research/sweeps.md gives."""
    if not cell.startswith("'"):
        return cell
    escape = rb"\\(?:x(..)|\\)"
    return re.sub(
        escape, lambda m: bytes.fromhex(m[1].decode()) if m[1] else b"\\", cell[1:].encode()
    ).decode()


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode(), newline=""), strict=True))


def request(method, number=1, **params):
    message = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
    return json.dumps(message).encode() + b"\n"


class Case(unittest.TestCase):
    """A call is a line that is split as a shell would, then any words to pass as they are."""

    def setUp(self):
        self.cleanup = contextlib.ExitStack()
        self.addCleanup(self.cleanup.close)
        self.folder = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))

    def start(self, line, *words, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [ORRERY, *shlex.split(line), *words]
        process = self.cleanup.enter_context(
            subprocess.Popen(command, cwd=self.folder, **pipes | options)
        )
        self.cleanup.callback(process.kill)
        return process

    def call(self, line, *words, status=0, feed=None, **options):
        """Returns standard output and standard error."""
        process = self.start(line, *words, **options)
        output, messages = process.communicate(feed, TIMEOUT)
        self.assertEqual(process.returncode, status, f"{line}: {messages}")
        return output, messages.decode()

    def output(self, line, *words, **options):
        output, messages = self.call(line, *words, **options)
        self.assertEqual(messages, "")
        return output

    def json(self, line, *words, **options):
        return json.loads(self.output(line, *words, **options))

    def refused(self, status, line, *causes, **options):
        output, messages = self.call(line, status=status, **options)
        self.assertFalse(output, line)
        self.assertRegex(messages, r"\Aorrery: .+\n\Z")
        for cause in causes:
            self.assertIn(cause, messages)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def wait_until(self, process, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def assert_printable(self, data):
        self.assertNotRegex(data.decode(), r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
