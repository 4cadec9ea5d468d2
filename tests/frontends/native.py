"""The build under test, and its JSON-RPC server as a second opinion on what a frontend did."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / os.environ.get("ORRERY_PRESET", "release")
TIMEOUT = 120


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *command, **options):
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        process = subprocess.Popen(command, cwd=self.folder, encoding="utf-8", **pipes, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def output(self, *command):
        return subprocess.check_output(command, cwd=self.folder, encoding="utf-8", timeout=TIMEOUT)

    def serve(self, *options):
        """Returns a function that calls a method of a new server."""
        server = self.start(BUILD / "bin/orrery", "serve", *options)

        def call(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(request), file=server.stdin, flush=True)
            answer = json.loads(server.stdout.readline())
            self.assertNotIn("error", answer)
            return answer["result"]

        return call
