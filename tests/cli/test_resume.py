"""orrery sweep --resume, and what a sweep leaves when it is cut short."""

import resource

from harness import ENDLESS, TIMEOUT, Case

SMALL = "sweep --systems 5 --traders 10"
SWEEP = f"{SMALL} --days 2 --seeds '=1+1,a;b,c' --histories 2 --vary news.delay=0,30"


class Resume(Case):
    def resumed(self, line, status=0):
        self.call(f"{line} --out f --resume", status=status)
        self.assertEqual(self.files(), ["f"])
        return self.read("f")

    def test_a_file_cut_anywhere_is_completed(self):
        for line in (SWEEP, f"{SWEEP} --json --pilot auto --flows"):
            whole = self.output(line)
            first = whole.index(b"\n")
            for length in (
                0,
                5,
                first,
                first + 1,
                first + 9,
                len(whole) // 2,
                len(whole) - 1,
                None,
            ):
                self.write("f", whole[:length])
                self.assertEqual(self.resumed(line), whole)

    def test_with_no_file_it_starts_afresh(self):
        self.assertEqual(self.resumed(SWEEP), self.output(SWEEP))
        self.refused(2, f"{SWEEP} --resume", "--out")

    def test_kept_rows_are_not_run_again(self):
        timed = self.output(f"{SWEEP} --timing")
        kept = timed[: timed.index(b"\n", len(timed) // 2) + 1]
        self.write("f", kept)
        self.assertTrue(self.resumed(f"{SWEEP} --timing").startswith(kept))

    def test_a_killed_sweep_is_completed(self):
        line = f"{SMALL} --days 20 --threads 2"
        self.write("f", "")
        process = self.start(f"{line} --seeds 1..1000000000 --out f")
        self.wait_until(process, lambda: self.read("f").count(b"\n") > 3)
        process.kill()
        process.wait(TIMEOUT)
        line += f" --seeds 1..{len(self.read('f').splitlines()) + 10}"
        self.assertEqual(self.resumed(line), self.output(line))

    def test_a_full_disk_is_an_error_and_keeps_whole_rows(self):
        whole = self.output(SWEEP)
        room = len(whole) - 1000

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        self.write("f", "old")
        self.refused(1, f"{SWEEP} --out f", "File too large", "'f.partial'", preexec_fn=limit)
        kept = whole[: whole.rindex(b"\n", 0, room) + 1]
        self.assertEqual((self.read("f"), self.read("f.partial")), (b"old", kept))
        self.refused(1, f"{SWEEP} --out f", "add --resume")
        self.assertEqual(self.resumed(SWEEP), whole)

    def test_failed_rows_are_kept_and_still_count(self):
        line = f"sweep --days 1 --seeds a,{'x' * 1025} --vary galaxy.systems=1,5"
        whole, _ = self.call(line, status=1)
        for length in (len(whole) - 1, None):
            self.write("f", whole[:length])
            self.assertEqual(self.resumed(line, status=1), whole)

    def test_another_sweeps_file_is_refused_with_the_reason(self):
        changes = {
            "--days 3": "tick_limit",
            "--seeds '=1+1,b'": "for seed, not b",
            "--histories 3": "seed",
            "--history-seed h": "history_seed",
            "--set traders.upkeep=1": "rules_hash",
            "--players 2": "players",
            "--pilot random": "pilot",
            "--flows": "traffic",
            "--timing": "timing",
            "--vary news.reach=9": "news.reach",
        }
        for line in (SWEEP, f"{SWEEP} --json"):
            torn = self.output(line)[:-9]
            self.write("f", torn)
            for change, reason in changes.items():
                self.refused(1, f"{line} {change} --out f --resume", "different sweep", reason)
            self.refused(1, f"{line.replace('0,30', '0')} --out f --resume", "more rows")
            self.assertEqual((self.read("f"), self.files()), (torn, ["f"]))

    def test_a_file_that_no_sweep_left_so_is_refused_with_the_reason(self):
        whole = self.output(SWEEP)
        for content, reason in (
            (b"my notes", "not the start"),
            (b"my,notes\n", "Column 1"),
            (whole.replace(b"\n", b"\r\n"), "line endings"),
            (b"\xef\xbb\xbf" + whole, "BOM"),
            (whole[:-300] + b"\0" * 50 + b"\n", "line 13 is damaged"),
        ):
            self.write("f", content)
            self.refused(1, f"{SWEEP} --out f --resume", reason)
            self.assertEqual(self.read("f"), content)

    def test_a_file_that_is_being_written_is_refused(self):
        line = f"{SMALL} {ENDLESS} --seeds 1 --out f --resume"
        self.write("f", "")
        self.wait_until(self.start(line), lambda: self.read("f"))
        self.refused(1, line, "another process")
