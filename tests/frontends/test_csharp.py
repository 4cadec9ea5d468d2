"""The C# example, through P/Invoke alone, gets what JSON-RPC gets."""

import json
import subprocess

from native import ROOT, Case

PROGRAM = ROOT / "examples/csharp/run.sh"


class CSharp(Case):
    def play_by_rpc(self, seed):
        call = self.serve("--preset", "trader", "--seed", seed)
        trade = call("trades")[0]
        totals = []
        for end, deal in ("from", "buy"), ("to", "sell"):
            if call("ship")["system"] != trade[f"{end}_system"]:
                call("travel", target=trade[f"{end}_system"])
                call("step", ticks=1000000, until=["travel_ended"])
            call("dock", target=trade[end])
            call("step", ticks=1000000, until=["docked"])
            totals.append(call(deal, good=trade["good"], amount=trade["amount"])["total"])
        lines = [
            f"Bought {trade['amount']} units for {totals[0]}",
            f"Sold them for {totals[1]}",
            f"Credits: {call('ship')['credits']}",
            f"State hash: {call('hash')['state_hash']}",
        ]
        return lines, call("clock")

    def test_it_trades_and_ends_on_the_same_hash(self):
        for seed in "andromeda", "é星":
            *lines, answer = self.output(PROGRAM, seed).splitlines()
            self.assertEqual((lines, json.loads(answer)["result"]), self.play_by_rpc(seed))

    def test_a_refusal_brings_its_message(self):
        result = subprocess.run([PROGRAM, " "], capture_output=True, text=True, check=False)
        self.assertEqual((result.returncode, result.stderr), (1, "the seed is empty\n"))
