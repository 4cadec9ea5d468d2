"""orrery sweep under mpirun, on this machine alone. It takes the harness from tests/cli."""

import contextlib
import os
import shlex
import signal
import subprocess

from harness import ORRERY, TIMEOUT, Case

MPIRUN = (
    "mpirun --oversubscribe --bind-to none --mca pml ob1 --mca btl self,vader "
    "--mca oob_tcp_if_include lo --mca plm isolated --mca odls_base_sigkill_timeout 0"
).split() + ["--allow-run-as-root"] * (os.geteuid() == 0)
SWEEP = "sweep --systems 12 --traders 40 --days 20 --seeds =1+1,1..29 --histories 2"


class Ranks(Case):
    def launch(self, *lines):
        """Starts one rank for each line."""
        ranks = [word for line in lines for word in (":", "-n", "1", ORRERY, *shlex.split(line))]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(MPIRUN + ranks[1:], cwd=self.folder, **pipes)
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.terminate)
        return process

    def finish(self, *lines, status=0):
        process = self.launch(*lines)
        output, messages = process.communicate(timeout=TIMEOUT)
        self.assertEqual(process.returncode, status, messages)
        return output, messages.decode()

    def test_three_ranks_write_what_threads_do_with_failures_in_their_rows(self):
        line = f"{SWEEP} --vary news.delay=0,-1,60"
        output, messages = self.finish(*[line] * 3, status=1)
        self.assertIn("60 of 180 runs failed", messages)
        for threads in (1, 2):
            self.assertEqual(output, self.call(f"{line} --threads {threads}", status=1)[0])

    def test_each_rank_writes_the_series_of_its_runs(self):
        self.finish(*[f"{SWEEP} --series ranks"] * 3)
        self.output(f"{SWEEP} --series threads")
        ranks, threads = (
            {path.name: path.read_bytes() for path in (self.folder / name).iterdir()}
            for name in ("ranks", "threads")
        )
        self.assertEqual((len(ranks), ranks), (60, threads))

    def test_more_ranks_than_runs(self):
        line = "sweep --seed a --days 1"
        self.assertEqual(self.finish(*[line] * 3), (self.output(line), ""))

    def test_a_killed_job_is_resumed(self):
        self.write("f", "")
        job = self.launch(*[f"{SWEEP} --seeds 1..1000000000 --out f"] * 3)
        self.wait_until(job, lambda: self.read("f").count(b"\n") > 3)
        for rank in subprocess.check_output(["pgrep", "--parent", str(job.pid)]).split()[::-1]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(rank), signal.SIGKILL)
        self.assertNotEqual(job.wait(TIMEOUT), 0)
        line = f"{SWEEP} --seeds 1..{len(self.read('f').splitlines()) // 2 + 10}"
        self.finish(*[f"{line} --out f --resume"] * 2)
        self.assertEqual(self.read("f"), self.output(line))

    def test_a_failure_ends_every_rank_and_is_reported_once(self):
        _, messages = self.finish(*[f"{SWEEP} --out /dev/full"] * 3, status=1)
        self.assertEqual(messages.count("No space left"), 1)

    def test_ranks_with_different_rules_are_refused(self):
        _, messages = self.finish(SWEEP, f"{SWEEP} --set traders.upkeep=1", status=1)
        self.assertIn("the ranks disagree", messages)
