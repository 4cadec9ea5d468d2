"""The series and the log of a run, against each other and against the rules' formulas."""

import math
import statistics
from collections import Counter, defaultdict

from harness import Case, csv_rows, undo_escape

RUN = "run --systems 8 --traders 30 --json"
FILES = "--series s --prices p --traffic l --trades t"
BLOCKADE = """{"schedule": {"blockade": {"at": 600, "method": "inspect.blockade",
    "params": {"system": {}, "closures": ["ships"]}}}}"""


class Measures(Case):
    def table(self, name, tick=None):
        return [row for row in csv_rows(self.read(name)) if tick in (None, int(row["tick"]))]

    def test_logging_changes_no_result(self):
        for line in (f"{RUN} --days 5", f"{RUN} --preset maze --pilot explorer --flows"):
            run = self.json(f"{line} {FILES}")
            self.assertEqual(run, self.json(line))
            self.assertEqual(int(self.table("s")[-1]["tick"]), run["tick"])

    def test_samples_come_at_the_start_each_period_and_the_end(self):
        self.output(f"{RUN} --days 2.5 --series s --save save")
        self.assertEqual([row["day"] for row in self.table("s")], ["0", "1", "2", "2.5"])
        self.output("run --load save --ticks 5000 --series s --series-every 2000")
        self.assertEqual([int(row["tick"]) for row in self.table("s")], [3000, 4000, 6000, 8000])
        self.refused(2, "run --series-every 5", "needs --series")
        self.refused(2, "run --series f --trades f", "the same file")

    def test_a_sample_is_the_summary_of_that_day(self):
        self.output(f"{RUN} --days 5 --series s")
        (row,) = csv_rows(
            self.output("sweep --systems 8 --traders 30 --seed andromeda --days 3 --flows")
        )
        (sample,) = self.table("s", 3600)
        del sample["day"]
        self.assertEqual(sample, {key: row[key] for key in sample})

    def test_every_row_names_its_run(self):
        run = self.json(f"{RUN} --days 2 {FILES} --history-seed 'a,\"b' --seed =1+1")
        for name in "splt":
            self.assertTrue(self.table(name))
            for row in self.table(name):
                for key in ("seed", "history_seed", "engine_version", "rules_hash"):
                    self.assertEqual(undo_escape(row[key]), run[key])
                self.assertEqual(row["seed"], "'=1+1")

    def test_the_goods_measures_follow_from_the_ports(self):
        run = self.json(f"{RUN} --days 6 --prices p --flows")
        for good, found in run["goods"].items():
            rows = [row for row in self.table("p", run["tick"]) if row["good"] == good]
            prices = [float(row["price"]) for row in rows]
            self.assertEqual(len(rows), run["ports"])
            self.assertAlmostEqual(found["mean_price"], statistics.mean(prices))
            self.assertAlmostEqual(found["dispersion"], statistics.pstdev(map(math.log, prices)))
            self.assertAlmostEqual(found["stock"], sum(float(row["stock"]) for row in rows))
            self.assertEqual(found["volume"], sum(int(row["sold"]) for row in rows))

    def test_the_trades_add_up_to_the_turnover_and_follow_the_price_curve(self):
        run = self.json(f"{RUN} --days 8 --preset trader --pilot merchant {FILES}")
        goods = self.json("rules dump --preset trader --key goods")
        trades, cap, sums = self.table("t"), run["stock_cap"], defaultdict(Counter)
        for trade in trades:
            buying, units, total = (
                trade["side"] == "buy",
                int(trade["amount"]),
                int(trade["total"]),
            )
            sums[trade["port"], trade["good"]].update(
                {"bought": units, "paid": total} if buying else {"sold": units, "earned": total}
            )
            low = float(trade["stock"]) - (0 if buying else units)
            if trade["player"] == "0" and low + units < cap:
                area = math.exp(1 - 2 * low / cap) - math.exp(1 - 2 * (low + units) / cap)
                exact = goods[trade["good"]]["price"] * cap / 2 * area * (1.02 if buying else 0.98)
                self.assertAlmostEqual(total, exact, delta=1.01)
        for row in self.table("p", run["tick"]):
            for key in ("bought", "sold", "paid", "earned"):
                self.assertEqual(int(row[key]), sums[row["port"], row["good"]][key])
        ticks = [int(trade["tick"]) for trade in trades]
        self.assertEqual(ticks, sorted(ticks))
        kinds = Counter((trade["player"], trade["side"]) for trade in trades)
        self.assertEqual(
            (kinds["0", "buy"], kinds["0", "sell"]), (run["purchases"], run["deliveries"])
        )
        self.assertTrue(kinds["1", "buy"] and kinds["1", "sell"])

    def test_the_traffic_measures_follow_from_the_lanes(self):
        run = self.json(f"{RUN} --days 9 --traffic l --flows")
        counts = [int(row["crossings"]) for row in self.table("l", run["tick"])]
        self.assertEqual((len(counts), sum(counts)), (run["lanes"], run["crossings"]))
        self.assertEqual(run["traffic"]["busiest"], max(counts))
        self.assertEqual(run["traffic"]["lanes_used"], sum(map(bool, counts)))
        differences = sum(abs(a - b) for a in counts for b in counts)
        self.assertAlmostEqual(run["traffic"]["gini"], differences / 2 / len(counts) / sum(counts))

    def test_a_blockade_has_its_controls_history_until_its_day(self):
        self.write("blockade.json", BLOCKADE)
        trades, late_traffic = {}, {}
        for on in ("true", "false"):
            rules = f"--rules blockade.json --set schedule.blockade.enabled={on}"
            self.output(f"{RUN} --days 30 {rules} --trades t --traffic l")
            trades[on] = [
                list(row.values())[:-1] for row in self.table("t") if float(row["day"]) <= 5
            ]
            home = str(self.json("galaxy --systems 8 --format json")["home"])
            earlier, later = (
                sum(
                    int(row["crossings"])
                    for row in self.table("l", day * 1200)
                    if home in (row["a"], row["b"])
                )
                for day in (15, 30)
            )
            late_traffic[on] = later - earlier
        self.assertEqual(trades["true"], trades["false"])
        self.assertEqual(late_traffic["true"], 0)
        self.assertGreater(late_traffic["false"], 0)
