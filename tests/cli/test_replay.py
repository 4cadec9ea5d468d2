"""--record, and orrery replay."""

import json
import signal

from harness import ENDLESS, TIMEOUT, Case, request


class Replay(Case):
    def test_a_run_replays_from_its_seed_and_from_a_save(self):
        for start in ("--seed vega --save a.save", "--load a.save"):
            ran = self.json(f"run {start} --days 3 --record j --json")
            replayed = self.json("replay j --json")
            for key in ("tick", "state_hash", "history_hash"):
                self.assertEqual(replayed[key], ran[key])

    def test_the_first_hash_that_differs_is_named(self):
        self.output("run --ticks 50 --hash-every 1 --record j")
        lines = [json.loads(line) for line in self.read("j").splitlines()]
        for line in lines[18:]:
            line["hash"] = "0" * 16
        self.write("j", "\r\n".join(map(json.dumps, lines)))
        self.refused(1, "replay j", "differs at tick 17")
        output, _ = self.call("replay j --json", status=1)
        self.assertEqual(json.loads(output)["diverged_tick"], 17)
        self.assertEqual(self.json("replay j --until 9 --json")["tick"], 9)

    def test_a_torn_line_is_reported(self):
        self.output("run --ticks 2500 --record j")
        self.write("j", self.read("j")[:-5])
        output, messages = self.call("replay j --json")
        self.assertEqual(json.loads(output)["tick"], 2400)
        self.assertIn("cut short", messages)

    def test_what_serve_has_answered_survives_any_signal(self):
        for number, name in ((signal.SIGINT, "j"), (signal.SIGKILL, "j.partial")):
            server = self.start("serve --record j")
            for line in (request("step", ticks=7), request("set_name", name="A"), request("hash")):
                server.stdin.write(line)
                server.stdin.flush()
                result = json.loads(server.stdout.readline())["result"]
            server.send_signal(number)
            server.wait(TIMEOUT)
            output, _ = self.call(f"replay {name} --json")
            self.assertEqual(json.loads(output)["state_hash"], result["state_hash"])

    def test_an_interrupted_run_leaves_the_old_journal(self):
        self.write("j", "old")
        run = self.start(f"run {ENDLESS} --record j")
        self.wait_until(run, lambda: len(self.files()) == 2)
        run.send_signal(signal.SIGINT)
        run.wait(TIMEOUT)
        self.assertEqual((self.files(), self.read("j")), (["j"], b"old"))

    def test_wrong_calls_and_wrong_files(self):
        self.refused(2, "replay", "needs a journal")
        self.refused(2, "replay a b", "unexpected argument 'b'")
        self.refused(2, "run --record a --save a", "the same file")
        self.refused(2, "run --hash-every 5", "needs --record")
        self.refused(2, "serve --record -", "standard output")
        self.output("run --days 0 --save a.save")
        self.refused(1, "replay a.save", "not an Orrery journal")
