"""Scheduled interventions, from a file of rules."""

import json

from harness import Case, csv_rows

EMPTY_THE_MINE = {
    "at": 60,
    "method": "inspect.set_stock",
    "params": {"port": {"producer": "ore"}, "good": "ore", "stock": 0},
}
FOR_NOBODY = {
    "at": 5,
    "method": "inspect.set_standing",
    "params": {"player": 2, "port": {"port": 1}, "standing": 1},
}


class Schedule(Case):
    def schedule(self, **entries):
        self.write("mod.json", json.dumps({"schedule": entries}))

    def test_a_sweep_varies_an_entry(self):
        self.schedule(mine=EMPTY_THE_MINE)
        line = "sweep --seeds a --days 2 --rules mod.json --vary schedule.mine.enabled=true,false"
        on, off = csv_rows(self.output(line))
        plain = self.json("run --seed a --days 2 --json")
        self.assertEqual(off["history_hash"], plain["history_hash"])
        self.assertNotEqual(on["history_hash"], plain["history_hash"])
        self.assertEqual(on["refused_interventions"], "0")

    def test_a_faulty_entry_is_named(self):
        self.schedule(mine=EMPTY_THE_MINE)
        line = "rules check --rules mod.json --set schedule.mine.params.good=gold"
        self.refused(1, line, "schedule.mine", "gold")

    def test_a_refusal_during_the_run_is_reported(self):
        self.schedule(favour=FOR_NOBODY)
        output, messages = self.call("run --days 1 --rules mod.json --json")
        self.assertEqual(json.loads(output)["refused_interventions"], 1)
        self.assertIn("schedule.favour", messages)
        self.assertIn("no_such_player", messages)

    def test_a_replay_runs_each_entry_once(self):
        gift = {"at": 9, "method": "inspect.give_credits", "params": {"amount": 5}}
        self.schedule(gift=gift, mine=EMPTY_THE_MINE)
        run = self.json("run --days 2 --rules mod.json --record run.journal --json")
        self.assertEqual(self.json("replay run.journal --json")["state_hash"], run["state_hash"])
