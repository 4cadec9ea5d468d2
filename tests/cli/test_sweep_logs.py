"""The series and logs of a sweep, which go to a file for each run."""

import resource
import signal

from harness import ENDLESS, TIMEOUT, Case, csv_rows

SMALL = "--systems 5 --traders 10"
SWEEP = f"sweep {SMALL} --days 2.5 --seeds a,b --histories 2 --vary news.delay=0,30"
KINDS = ("series", "prices", "traffic", "trades")
FOLDERS = " ".join(f"--{kind} {kind}" for kind in KINDS)


class SweepLogs(Case):
    def held(self, *folders):
        paths = (path for folder in folders for path in (self.folder / folder).iterdir())
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in paths}

    def test_each_file_is_what_run_writes_and_the_rows_are_unchanged(self):
        options = "--pilot random --flows"
        table = self.output(f"{SWEEP} {options} {FOLDERS} --series-every 700 --threads 3")
        self.assertEqual(table, self.output(f"{SWEEP} {options}"))
        expected = {}
        for number, row in enumerate(csv_rows(table), 1):
            self.output(
                f"run {SMALL} --days 2.5 {options} --series-every 700 --seed {row['seed']} "
                f"--history-seed {row['history_seed']} --set news.delay={row['news.delay']}",
                *(f"--{kind}={kind}.csv" for kind in KINDS),
            )
            expected |= {f"{kind}/{number:06}.csv": self.read(f"{kind}.csv") for kind in KINDS}
        self.assertEqual(self.held(*KINDS), expected)

    def test_a_series_ends_when_its_pilot_has_won(self):
        line = "sweep --seed a --preset maze --pilot explorer"
        table = self.output(f"{line} --series s")
        self.assertEqual(table, self.output(line))
        last = csv_rows(self.read("s/000001.csv"))[-1]
        self.assertEqual(last["tick"], csv_rows(table)[0]["pilot.won_tick"])

    def test_a_failed_run_leaves_no_file_and_is_resumed_without_one(self):
        line = f"sweep {SMALL} --seed a --vary news.delay=-1,0 --days 1 --series s --out f --resume"
        for _ in range(2):
            self.assertIn("1 of 2 runs failed", self.call(line, status=1)[1])
            self.assertEqual(list(self.held("s")), ["s/000002.csv"])
        self.call(f"sweep {SMALL} --seed a --ticks {2**52} --trades t", status=1)
        self.assertEqual(self.held("t"), {})

    def test_a_killed_sweep_is_completed(self):
        line = f"sweep {SMALL} --days 20 --threads 2"
        self.write("f", "")
        process = self.start(f"{line} --seeds 1..1000000000 --series s --out f")
        self.wait_until(process, lambda: self.read("f").count(b"\n") > 3)
        process.kill()
        process.wait(TIMEOUT)
        line += f" --seeds 1..{max(int(path.name[:6]) for path in self.folder.glob('s/*')) + 2}"
        self.call(f"{line} --series s --out f --resume")
        (self.folder / "s").rename(self.folder / "resumed")
        self.assertEqual(self.read("f"), self.output(f"{line} --series s"))
        resumed = {
            name.replace("resumed", "s"): data for name, data in self.held("resumed").items()
        }
        self.assertEqual(resumed, self.held("s"))

    def test_an_interrupt_leaves_no_short_file(self):
        process = self.start(f"sweep {SMALL} {ENDLESS} --seeds 1..9 --series s --out f")
        self.wait_until(process, lambda: any(p.stat().st_size for p in self.folder.glob("s/*")))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGINT)
        self.assertEqual(self.held("s"), {})

    def test_a_full_disk_is_an_error_and_the_run_gets_no_row(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

        line = f"{SWEEP} --threads 1 --prices p --out f"
        self.refused(1, line, "'p/000001.csv'", "File too large", preexec_fn=limit)
        self.assertEqual(
            (list(self.held("p")), csv_rows(self.read("f"))), (["p/000001.csv.partial"], [])
        )

    def test_resuming_needs_the_files_of_the_finished_runs(self):
        self.output(f"{SWEEP} --series s --out f")
        (self.folder / "s/000003.csv").unlink()
        self.refused(1, f"{SWEEP} --series s --out f --resume", "line 4", "'s/000003.csv'")

    def test_a_wrong_folder_is_refused_before_any_run(self):
        self.write("used/000001.csv", "old")
        for status, options, cause in (
            (1, "--series used", "not empty"),
            (1, "--series used/000001.csv", "Not a directory"),
            (1, "--series no/such", "No such file"),
            (2, "--series same --trades ./same/", "give each its own"),
            (2, "--series -", "a folder"),
            (2, "--trades t --series-every 5", "needs --series"),
        ):
            self.refused(status, f"{SWEEP} {options} --out f", cause)
        self.assertEqual((self.files(), self.read("used/000001.csv")), (["same", "used"], b"old"))
