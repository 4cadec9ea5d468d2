"""orrery sweep"""

import itertools
import json
import signal

from harness import HOSTILE, TIMEOUT, Case, csv_rows, undo_escape

SMALL = "--systems 5 --traders 10 --days 3"


def flattened(record, prefix=""):
    for key, value in record.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class Sweep(Case):
    def rows(self, line, *words):
        return csv_rows(self.output(f"sweep {SMALL} {line}", *words))

    def seeds(self, seeds):
        return [undo_escape(row["seed"]) for row in self.rows("--seeds", seeds)]

    def test_each_row_is_what_run_gives(self):
        for row in self.rows("--seeds a,b --histories 2 --vary traders.upkeep=0,250"):
            run = self.json(
                f"run {SMALL} --json --seed {row['seed']} --history-seed {row['history_seed']} "
                f"--set traders.upkeep={row['traders.upkeep']}"
            )
            for key, value in flattened(run):
                self.assertEqual(row[key] if isinstance(value, str) else float(row[key]), value)
            self.assertEqual(row["error"], "")

    def test_rows_go_by_variant_then_seed_then_history(self):
        rows = self.rows(
            "--seeds 1..2 --histories 2 --vary galaxy.systems=4,6,8",
            "--vary=galaxy.home=centre,random",
        )
        keys = ("systems", "galaxy.home", "seed", "history")
        self.assertEqual(
            [tuple(row[key] for key in keys) for row in rows],
            list(itertools.product("468", ("centre", "random"), "12", "12")),
        )

    def test_replications_differ_on_one_galaxy(self):
        rows = self.rows("--seed a --histories 5")
        self.assertEqual([row["history_seed"] for row in rows], ["a", "a#2", "a#3", "a#4", "a#5"])
        self.assertEqual(len({row["galaxy_hash"] for row in rows}), 1)
        self.assertEqual(len({row["history_hash"] for row in rows}), 5)
        rows = self.rows("--seed a --history-seed h --histories 2")
        self.assertEqual([row["history_seed"] for row in rows], ["h", "h#2"])

    def test_a_varied_value_may_be_json_with_commas(self):
        values = ['{"near_mean": 0.1, "far_mean": 0.1}', '{"near_mean": 0.3, "far_mean": 0.3}']
        rows = self.rows("--seeds a --vary", "galaxy.danger=" + ", ".join(values))
        self.assertEqual([row["galaxy.danger"] for row in rows], values)
        self.assertLess(float(rows[0]["mean_danger"]), float(rows[1]["mean_danger"]))

    def test_columns_stay_when_the_first_variant_has_no_economy(self):
        off, on = self.rows("--seeds a --vary economy.enabled=false,true")
        trips = [key for key in on if key.startswith("groups.") and key.endswith(".trips")]
        self.assertEqual(off["trips"], "0")
        self.assertEqual(sum(int(on[key]) for key in trips), int(on["trips"]))

    def test_json_lines_and_timing(self):
        lines = self.output(f"sweep {SMALL} --seeds a,b --vary traders.count=3 --json").splitlines()
        records = [json.loads(line) for line in lines]
        self.assertEqual(
            [(each["seed"], each["traders.count"], each["error"]) for each in records],
            [("a", 3, None), ("b", 3, None)],
        )
        self.assertGreater(float(self.rows("--seeds a --timing")[0]["timing.step_cpu_s"]), 0)

    def test_seeds_come_as_ranges_and_lists(self):
        self.write("7", "a file that must not be read")
        self.assertEqual(self.seeds("7"), ["7"])
        self.assertEqual(
            self.seeds("x, 9..11 ,y z,09..10"), ["x", "9", "10", "11", "y z", "09", "10"]
        )

    def test_a_seeds_file_reads_however_it_was_saved(self):
        for text in ("a,b\né\n1..2\n", "\ufeffa,b\r\n\r\n é\t\r\n1..2", "a,b\ré\r1..2\r\r"):
            self.write("seeds", text)
            self.assertEqual(self.seeds("seeds"), ["a,b", "é", "1..2"])

    def test_a_bad_seeds_file_is_refused_by_cause(self):
        for content, cause in (
            ("a\r\né\r\n".encode("latin-1"), "line 2"),
            ("a\n".encode("utf-16"), "UTF-16"),
            (b"\n \n", "no seed"),
        ):
            self.write("seeds", content)
            self.refused(1, "sweep --seeds seeds", "'seeds'", cause)
        for table, line in (("Seed\na\n", 1), ("a\nb;note\n", 2), ('"a"\n', 1)):
            self.write("seeds.csv", table)
            self.refused(1, "sweep --seeds seeds.csv", f"line {line}", "table")
        self.refused(1, "sweep --seeds absent.txt", "No such file")
        self.refused(1, "sweep --seeds /dev/zero", "16 MiB")

    def test_cells_are_safe_and_read_back(self):
        seeds = [
            "=1+1",
            "+1",
            "-1",
            "@SUM(1)",
            "'quoted",
            'a,"b',
            "a;b",
            "a\\x41",
            "=\\x41",
            HOSTILE,
        ]
        for seed in seeds:
            data = self.output(f"sweep {SMALL} --seed", seed)
            self.assert_printable(data)
            (row,) = csv_rows(data)
            self.assertNotIn(row["seed"][0], "=+-@")
            self.assertEqual(undo_escape(row["seed"]), seed)
        self.assertEqual(self.rows("--seed", 'a,"b')[0]["seed"], 'a,"b')

    def test_a_failing_run_is_a_row_and_the_sweep_goes_on(self):
        line = f"sweep {SMALL} --seeds a,{'x' * 1025},b --vary galaxy.systems=1,5 --out f"
        _, messages = self.call(line, status=1)
        self.assertIn("4 of 6 runs failed", messages)
        rows = csv_rows(self.read("f"))
        self.assertEqual([bool(row["state_hash"]) for row in rows], [0, 0, 0, 1, 0, 1])
        self.assertIn("galaxy.systems", rows[0]["error"])
        self.assertIn("seed", rows[4]["error"])
        self.assertEqual(rows[4]["rules_hash"], rows[5]["rules_hash"])
        self.assertTrue(all(row["engine_version"] and row["seed"] for row in rows))

    def test_a_sweep_with_no_valid_rules_is_refused_at_once(self):
        self.refused(1, "sweep --seeds 1..1000 --vary galaxy.sytems=5,6 --out f", "sytems")
        self.assertEqual(self.files(), [])

    def test_an_interrupt_keeps_the_finished_rows_beside_the_old_file(self):
        self.write("f", "old")
        partial = self.folder / "f.partial"
        process = self.start(f"sweep {SMALL} --seeds 1..1000000000 --threads 3 --out f")
        self.wait_until(process, lambda: partial.exists() and partial.read_bytes().count(b"\n") > 2)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGINT)
        self.assertIn(b"'f.partial'", process.stderr.read())
        kept = partial.read_bytes()
        self.assertEqual(kept, self.output(f"sweep {SMALL} --seeds 1..{len(csv_rows(kept))}"))
        self.assertEqual(self.read("f"), b"old")
