"""Help, and the messages for wrong calls."""

import re

from harness import Case

COMMANDS = ["run", "galaxy", "sweep", "rules check", "rules dump", "rules schema", "serve"]

WRONG_CALLS = [
    ("galxy", "did you mean 'galaxy'"),
    ("fly", "run, galaxy, sweep, replay, rules, serve"),
    ("rules", "check, dump, schema"),
    ("rules dmup", "did you mean 'dump'"),
    ("run --sede a", "did you mean --seed?"),
    ("run --system 5", "did you mean --systems?"),
    ("run -days 5", "did you mean --days?"),
    ("run -x", "no option '-x'"),
    ("run --frobnicate=1", "no option '--frobnicate'"),
    ("run --contents", "'run' has no option '--contents'"),
    ("run extra", "unexpected argument 'extra'"),
    ("run -- --json", "unexpected argument '--json'"),
    ("run --days", "--days needs a value"),
    ("run --json=yes", "--json takes no value"),
    ("run --seed ''", "--seed was given an empty value"),
    ("run --seed '  '", "seed"),
    ("run --days -1", "'-1'"),
    ("run --days nan", "'nan'"),
    ("run --days 0x10", "'0x10'"),
    ("run --days 1,5", "'1,5'"),
    ("run --days 1e999", "at most"),
    ("run --ticks 1.5", "whole number"),
    ("run --ticks 99999999999999999999999", "from 0 to 9,007,199,254,740,991"),
    ("run --ticks 1 --days 1", "--ticks can't be used with --days"),
    ("run --systems 1", "from 2 to 10,000,000"),
    ("run --traders 10000001", "from 0 to 10,000,000"),
    ("run --players 0", "from 1 to 256"),
    ("run --threads 257", "from 1 to 256"),
    ("run --set galaxy.systems", "KEY=VALUE"),
    ("run --preset trade", "did you mean 'trader'"),
    ("run --pilot ace", "unknown pilot 'ace'; the choices are: none, auto"),
    ("run --load a --seed b", "--load can't be used with --seed"),
    ("run --load a --set b=1", "--load can't be used with --set"),
    ("run --save a --out a", "the same file"),
    ("galaxy --format png", "text, json, svg, dot, none"),
    ("serve --save -", "standard output"),
    ("sweep", "--seeds"),
    ("sweep --seeds 1 --seed 2", "can't be used with"),
    ("sweep --seeds 1 --save a", "no option '--save'"),
    ("sweep --seeds 9..1", "backwards"),
    ("sweep --seeds 1...9", "no range"),
    ("sweep --seeds 1-9", "1..1000"),
    ("sweep --seeds a,,b", "empty seed"),
    ("sweep --seeds 1..999999999999999 --histories 100", "too many runs"),
    ("sweep --seeds 1 --vary traders.count", "KEY=A,B,C"),
    ("sweep --seeds 1 --vary traders.count=1,", "empty value"),
    ("sweep --seeds 1 --vary traders.count=1 --vary traders.count=2", "twice"),
    ("sweep --seeds 1 --vary 'traders={\"count\": 1}'", "would hide"),
]


class Calls(Case):
    def test_a_wrong_call_names_its_cause_and_leaves_no_file(self):
        for line, cause in WRONG_CALLS:
            with self.subTest(line):
                self.refused(2, line, cause)
                self.assertEqual(self.files(), [])

    def test_no_arguments_is_a_wrong_call_that_gets_help(self):
        output, messages = self.call("", status=2)
        self.assertEqual(output, b"")
        self.assertEqual(messages.encode(), self.output("--help"))
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", messages)

    def test_each_command_has_help_with_an_example_that_works(self):
        self.write("my-rules.json", "{}")
        self.output("run --days 0 --save game.save")
        for command in COMMANDS:
            with self.subTest(command):
                text = self.output(f"{command} --help")
                self.assertEqual(text, self.output(f"help {command}"))
                self.assertEqual(text, self.output(f"{command} -h"))
                example = re.search(r"Example:\n  orrery (.*)", text.decode())[1]
                brief = " --days 0 --systems 5" if command in ("run", "sweep") else ""
                self.output(example + brief)

    def test_the_version_is_the_one_in_results(self):
        release = self.json("run --days 0 --json")["engine_version"]
        self.assertTrue(self.output("--version").startswith(f"orrery {release} (".encode()))

    def test_a_message_escapes_what_it_quotes(self):
        _, messages = self.call("run --preset", b"\x1b[2J\xff\n", status=2)
        self.assertIn(r"'\x1b[2J\xff\x0a'", messages)
