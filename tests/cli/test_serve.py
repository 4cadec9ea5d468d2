"""orrery serve"""

import json
import os
import signal

from harness import TIMEOUT, Case, request

LINE_LIMIT = 16 * 2**20


class Serve(Case):
    def answers(self, feed, line=""):
        return [json.loads(each) for each in self.output(f"serve {line}", feed=feed).splitlines()]

    def ask(self, process, method, **params):
        process.stdin.write(request(method, **params))
        process.stdin.flush()
        return json.loads(process.stdout.readline())["result"]

    def saved_tick(self):
        return self.json("run --load s --days 0 --json")["tick"]

    def test_each_answer_comes_before_the_next_request(self):
        run = self.json("run --seed a --ticks 3000 --json")
        process = self.start("serve --seed a")
        self.assertEqual(self.ask(process, "step", ticks=1000)["tick"], 1000)
        self.assertEqual(self.ask(process, "step", ticks=2000)["tick"], 3000)
        hashes = {key: run[key] for key in ("state_hash", "history_hash")}
        self.assertEqual(self.ask(process, "hash"), hashes)

    def test_lines_may_end_in_any_way(self):
        feed = request("hash", 1)[:-1] + b"\r\n\r\n \t\n\n" + request("hash", 2)[:-1]
        self.assertEqual([answer["id"] for answer in self.answers(feed)], [1, 2])

    def test_a_notification_runs_and_gets_no_line(self):
        feed = b'{"jsonrpc": "2.0", "method": "step", "params": {"ticks": 5}}\n'
        (answer,) = self.answers(feed + request("step", ticks=1))
        self.assertEqual(answer["result"]["tick"], 6)

    def test_a_bad_line_is_answered_and_the_next_one_works(self):
        *bad, good = self.answers(b"{nope\n\xff\0x\n" + request("hash"))
        self.assertEqual([answer["error"]["code"] for answer in bad], [-32700, -32700])
        self.assertIn("result", good)

    def test_a_line_past_the_limit_is_refused(self):
        padded = request("hash")[:-1].ljust(LINE_LIMIT)
        fits, over, after = self.answers(padded + b"\r\n" + padded + b"\r \n" + request("hash"))
        self.assertEqual(over["error"]["data"]["status"], "limit_exceeded")
        self.assertEqual(fits, after)

    def test_a_long_answer_comes_whole_and_its_batch_runs_once(self):
        batch = b"[%b,%b]\n" % (request("step", ticks=1)[:-1], request("inspect.systems", 2)[:-1])
        (_, systems), step = self.answers(batch + request("step", ticks=1), "--systems 1000")
        self.assertEqual((len(systems["result"]), step["result"]["tick"]), (1000, 2))

    def test_the_world_is_saved_when_the_input_ends(self):
        self.answers(request("step", ticks=70), "--save s")
        self.answers(request("step", ticks=7), "--load s --save s")
        self.assertEqual(self.saved_tick(), 77)

    def test_the_world_is_saved_on_a_signal(self):
        process = self.start("serve --save s")
        self.ask(process, "step", ticks=5)
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGTERM)
        self.assertEqual((self.saved_tick(), self.files()), (5, ["s"]))

    def test_the_world_is_saved_when_the_client_is_gone(self):
        process = self.start("serve --save s")
        process.stdout.close()
        process.stdin.write(request("step", ticks=9))
        process.stdin.flush()
        self.assertEqual((process.wait(TIMEOUT), self.saved_tick()), (1, 9))

    def test_answers_never_land_in_the_save(self):
        feed = request("step", ticks=3)
        self.refused(1, "serve --save s", "output", feed=feed, preexec_fn=lambda: os.close(1))
        self.assertEqual(self.saved_tick(), 3)
