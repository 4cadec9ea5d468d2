"""The number of threads changes no output."""

from harness import Case


class Threads(Case):
    def assert_same_on_any_threads(self, line):
        self.assertEqual(len({self.output(f"{line} --threads {n}") for n in (1, 2, 7)}), 1)

    def test_a_sweep(self):
        self.assert_same_on_any_threads(
            "sweep --seeds 1..6 --histories 2 --vary galaxy.systems=40,5 --days 2"
        )

    def test_a_sweep_with_more_rows_than_wait_at_once(self):
        self.assert_same_on_any_threads("sweep --seeds 1..600 --systems 2 --traders 1 --ticks 0")

    def test_a_run(self):
        self.assert_same_on_any_threads("run --systems 500 --traders 5000 --ticks 400 --json")

    def test_a_run_with_meters(self):
        self.assert_same_on_any_threads(
            "run --systems 500 --traders 20000 --ticks 200 --flows --trades - --out /dev/null"
        )
