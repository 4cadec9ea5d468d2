"""Talks JSON-RPC to `orrery serve`, the binary that $ORRERY names."""

import contextlib
import functools
import json
import os
import subprocess

ORRERY = os.environ["ORRERY"]


class RefusedError(Exception):
    pass


class Session:
    def __init__(self, process):
        self.process = process
        self.requests, self.answers = [], []

    def ask(self, method, /, **params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.requests.append(json.dumps(message).encode() + b"\n")
        self.process.stdin.write(self.requests[-1])
        self.process.stdin.flush()
        self.answers.append(self.process.stdout.readline())
        if not self.answers[-1]:
            raise RefusedError(f"{self.process.args} ended")
        return json.loads(self.answers[-1])

    def __call__(self, method, /, **params):
        answer = self.ask(method, **params)
        if "error" in answer:
            raise RefusedError(f"{method} {params}: {answer['error']['message']}")
        return answer["result"]

    def attempt(self, method, /, **params):
        """Returns the result, or None for a refusal."""
        return self.ask(method, **params).get("result")

    def step_until(self, condition, ticks=20, most=2000):
        for _ in range(most):
            if condition():
                return
            self("step", ticks=ticks)
        raise TimeoutError(f"{self.process.args} waited in vain")


@contextlib.contextmanager
def serve(*options):
    command = [ORRERY, "serve", *map(str, options)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Session(process)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


@functools.cache
def ask_once(method):
    """For what is the same in every world: `describe` and `version`."""
    with serve() as session:
        return session(method)


def methods(kind):
    return [method for method in ask_once("describe")["methods"] if method["type"] == kind]


@functools.cache
def rules_schema():
    return json.loads(subprocess.check_output([ORRERY, "rules", "schema"]))
