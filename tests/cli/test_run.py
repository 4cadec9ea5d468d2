"""orrery run"""

import os
import pty
import select
import signal

from harness import ENDLESS, HOSTILE, Case


class Run(Case):
    def test_the_json_has_its_documented_fields(self):
        run = self.json("run --seed ' a ' --days 10 --json")
        expected = {"seed": "a", "history_seed": "a", "systems": 90, "traders": 200}
        self.assertEqual({key: run[key] for key in expected}, expected)
        self.assertEqual(run["tick"], 10 * run["ticks_per_day"])
        self.assertGreater(run["ports"], 90)
        self.assertGreater(run["trips"], 200)
        self.assertTrue(0 < run["price_dispersion"] < 1)
        for key in ("state_hash", "history_hash", "galaxy_hash", "rules_hash"):
            self.assertRegex(run[key], r"\A[0-9a-f]{16}\Z")
        for key in ("traders", "trips", "profit", "destroyed"):
            self.assertEqual(run[key], sum(group[key] for group in run["groups"].values()))
        self.assertEqual(sum(run["types"].values()), 90)
        self.assertFalse({"timing", "pilot"} & run.keys())

    def test_timing_is_added_on_request(self):
        timed = self.json("run --days 2 --json --timing")
        timing = timed.pop("timing")
        self.assertEqual(timing.keys(), {"create_cpu_s", "step_cpu_s", "step_wall_s"})
        self.assertTrue(all(seconds > 0 for seconds in timing.values()))
        self.assertEqual(timed, self.json("run --days 2 --json"))
        self.assertIn(b"ms of CPU", self.output("run --days 2 --timing"))

    def test_the_text_tells_the_same_as_the_json(self):
        line = "run --systems 8 --traders 12"
        text, run = self.output(line).decode(), self.json(f"{line} --json --pilot none")
        self.assertIn("After 100 days", text)
        figures = [f"{run['price_dispersion']:.3f}", run["state_hash"], run["history_hash"]]
        for group in (run, *run["groups"].values()):
            figures += [f" {group[key]:,}" for key in ("trips", "volume", "profit")]
        for figure in figures:
            self.assertIn(figure, text)

    def test_a_world_with_no_economy_has_a_summary(self):
        self.assertIn(b"with no traders", self.output("run --set economy.enabled=false"))
        self.assertEqual(self.json("run --preset maze --json")["trips"], 0)

    def test_days_and_ticks_measure_the_same(self):
        half = self.json("run --days 0.5 --json")
        self.assertEqual(half, self.json(f"run --ticks {half['ticks_per_day'] // 2} --json"))

    def test_world_options_take_effect(self):
        run = self.json("run --days 1 --json --systems 012 --traders 7 --players 3")
        self.assertEqual((run["systems"], run["traders"], run["players"]), (12, 7, 3))
        first, other = (self.json(f"run --days 5 --json --history-seed {h}") for h in "ab")
        self.assertEqual(first["galaxy_hash"], other["galaxy_hash"])
        self.assertNotEqual(first["history_hash"], other["history_hash"])

    def test_a_loaded_world_goes_on_as_if_unbroken(self):
        self.output("run --seed b --preset trader --days 3 --save s")
        self.output("run --load s --days 2 --save s")
        whole = self.json("run --seed b --preset trader --days 9 --json")
        self.assertEqual(self.json("run --load s --days 4 --json"), whole)
        self.assertEqual(self.files(), ["s"])

    def test_a_save_goes_through_a_pipe(self):
        save, summary = self.call("run --days 1 --json --save /dev/stdout")
        loaded = self.output("run --load /dev/stdin --days 0 --json", feed=save)
        self.assertEqual(loaded.decode(), summary)

    def test_a_bad_save_is_refused_and_harms_nothing(self):
        self.output("run --days 1 --save good")
        good = self.read("good")
        flipped = good[:5000] + bytes([good[5000] ^ 1]) + good[5001:]
        for damaged in (b"", b"not a save at all", good[:-1], flipped):
            self.write("bad", damaged)
            self.refused(1, "run --load bad --save good", "cannot load 'bad'")
        self.refused(1, "run --load absent --save good", "'absent': No such file")
        self.refused(1, "run --load . --save good", "Is a directory")
        self.assertEqual((self.read("good"), self.files()), (good, ["bad", "good"]))

    def test_a_hostile_seed_stays_text(self):
        text = self.output("run --days 0 --history-seed", HOSTILE + "2", "--seed", HOSTILE)
        self.assert_printable(text)
        self.assertIn(r"\x1b[2J\x07\x0a\xc2\x9b\xe2\x80\xae]]>--é星", text.decode())
        self.assertEqual(self.json("run --days 0 --json --seed", HOSTILE)["seed"], HOSTILE)

    def test_the_locale_changes_nothing(self):
        outputs = {
            self.output("run --days 1.5 --seed é星", env=os.environ | {"LC_ALL": locale})
            for locale in ("C", "C.UTF-8", "de_DE.UTF-8")
        }
        self.assertEqual(len(outputs), 1)

    def test_a_terminal_gets_a_progress_bar(self):
        try:
            screen, terminal = pty.openpty()
        except OSError:
            self.skipTest("there are no terminals here, as in a chroot without /dev/pts")
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start(f"run {ENDLESS}", stderr=terminal)
        shown = b""
        while b"s left" not in shown:
            self.wait_until(process, lambda: select.select([screen], [], [], 0)[0])
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGTERM)
        self.assertRegex(shown, rb"\rRunning \[[#.]{30}\] +\d+%")
        self.assertEqual(process.stdout.read(), b"")
