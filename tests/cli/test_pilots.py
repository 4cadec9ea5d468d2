"""--pilot, in run and sweep"""

from harness import Case, csv_rows

MAZE = "--preset maze --systems 8 --pilot explorer"


class Pilots(Case):
    def test_a_run_ends_when_its_pilot_wins(self):
        run = self.json(f"run {MAZE} --json")
        expected = {"name": "explorer", "won": True, "lost": False, "won_tick": run["tick"]}
        expected |= {"systems_visited": 8, "refused_commands": 0}
        self.assertEqual({key: run["pilot"][key] for key in expected}, expected)
        self.assertNotIn("pilots", run)
        self.assertIn(f"won at tick {run['tick']:,}", self.output(f"run {MAZE}").decode())

    def test_a_time_limit_comes_first(self):
        run = self.json(f"run {MAZE} --ticks 50 --json")
        self.assertEqual((run["tick"], run["pilot"]["won"]), (50, False))
        self.assertIsNone(run["pilot"]["won_tick"])
        self.assertIn(b"still playing", self.output(f"run {MAZE} --ticks 50"))

    def test_a_run_ends_when_its_pilot_is_lost(self):
        deadly = "--set hazards.destroyed=1 --set hazards.cargo_lost=0 --set hazards.delayed=0"
        pilot = self.json(f"run --preset trader {deadly} --pilot explorer --json")["pilot"]
        self.assertEqual((pilot["won"], pilot["lost"]), (False, True))

    def test_each_player_has_a_pilot(self):
        run = self.json(f"run {MAZE} --players 3 --json")
        self.assertEqual(list(run["pilots"]), ["1", "2", "3"])
        self.assertEqual(run["pilot"], run["pilots"]["1"])
        self.assertEqual(run["tick"], max(pilot["won_tick"] for pilot in run["pilots"].values()))

    def test_a_saved_game_goes_on_as_if_unbroken(self):
        self.output(f"run {MAZE} --ticks 7777 --save game")
        resumed = self.json("run --load game --pilot explorer --json")
        self.assertEqual(resumed["state_hash"], self.json(f"run {MAZE} --json")["state_hash"])

    def test_a_recorded_game_replays_without_its_pilot(self):
        for pilot in ("auto", "random"):
            run = self.json(f"run --preset trader --pilot {pilot} --days 20 --record game --json")
            self.assertEqual(self.json("replay game --json")["state_hash"], run["state_hash"])

    def test_a_sweep_has_the_pilots_columns(self):
        rows = csv_rows(self.output(f"sweep --seeds 1..3 {MAZE}"))
        self.assertEqual([row["pilot.won_tick"] for row in rows], [row["tick"] for row in rows])
        self.assertEqual((rows[0]["pilot.won"], rows[0]["pilot.lost"]), ("true", "false"))
        run = self.json(f"run --seed 2 {MAZE} --json")
        self.assertEqual(rows[1]["state_hash"], run["state_hash"])

    def test_an_unknown_pilot_is_a_wrong_call(self):
        self.refused(2, "run --pilot explorr", "explorer")
