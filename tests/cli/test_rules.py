"""orrery rules, and the options that make a ruleset."""

import json
from pathlib import Path

from harness import Case

DATA = Path(__file__).resolve().parents[2] / "data"


def with_systems(count):
    return json.dumps({"galaxy": {"systems": count}}, indent=1)


class Rules(Case):
    def systems(self, line):
        return self.json(f"rules dump --key galaxy.systems {line}")

    def test_check_prints_the_hash_that_runs_carry(self):
        run = self.json("run --preset trader --days 0 --json --save s")
        for line in ("--preset trader", "--load s"):
            self.assertIn(run["rules_hash"], self.output(f"rules check {line}").decode())

    def test_a_dump_reads_back_unchanged(self):
        self.output("rules dump --preset maze --traders 3 --out dump.json")
        self.assertEqual(self.output("rules dump dump.json"), self.read("dump.json"))

    def test_the_schema_describes_the_dump(self):
        schema = self.json("rules schema")
        self.assertLessEqual(
            self.json("rules dump").keys() - {"$replace"}, schema["properties"].keys()
        )

    def test_files_apply_in_order_and_settings_after_them(self):
        self.write("a.json", with_systems(11))
        self.write("b.json", with_systems(12))
        self.assertEqual(self.systems("--rules a.json --rules b.json"), 12)
        self.assertEqual(self.systems("b.json a.json"), 11)
        self.assertEqual(self.systems("--set galaxy.systems=13 --rules a.json"), 13)
        self.assertEqual(self.systems("--set galaxy.systems=13 --systems 14"), 14)
        self.assertEqual(self.systems("--systems 14 --set galaxy.systems=13"), 13)

    def test_a_folder_is_read_by_name_unless_it_has_a_manifest(self):
        self.write("mod/b.json", with_systems(12))
        self.write("mod/a.json", with_systems(11))
        self.write("mod/._b.json", b"\0\5\x16\7")
        self.write("mod/notes.txt", "not rules")
        self.assertEqual(self.systems("--rules mod/"), 12)
        self.write("mod/manifest.json", '\ufeff{"files": ["b.json", "a.json"]}\r\n')
        self.assertEqual(self.systems("--rules mod"), 11)

    def test_the_shipped_folder_is_an_overlay_that_changes_nothing(self):
        self.assertEqual(self.output("rules check", DATA), self.output("rules check"))

    def test_a_file_saved_on_windows_gives_the_same_rules(self):
        self.write("windows.json", "\ufeff" + with_systems(11).replace("\n", "\r\n"))
        self.assertEqual(
            self.output("rules check windows.json"), self.output("rules check --systems 11")
        )

    def test_bad_rules_are_refused_by_file_and_cause(self):
        for content, cause in (
            ('{"galaxy": {"sytems": 5}}', "systems"),
            ('{"galaxy": {"systems": "many"}}', "galaxy.systems"),
            ('{"galaxy":\n\n}', "3"),
            (b" " * (16 * 2**20 + 1), "16 MiB"),
            ("", ""),
        ):
            self.write("bad.json", content)
            for command in ("rules check", "run", "galaxy", "serve", "sweep --seeds 1"):
                self.refused(1, f"{command} --rules bad.json", "bad.json", cause)
        self.refused(1, "rules check --set galaxy.sytems=5", "sytems", "systems")
        self.refused(1, "rules check absent.json", "'absent.json': No such file")
        self.refused(1, "rules check /dev/zero", "16 MiB")
        self.refused(1, "rules dump --key nowhere", "nowhere")

    def test_a_bad_folder_is_refused_by_cause(self):
        self.write("mod/notes.txt", "not rules")
        self.refused(1, "rules check mod", "no .json file")
        for manifest, cause in (
            ('{\n"files": [,]}', "mod/manifest.json: line 2"),
            ("{}", '"files"'),
            ('{"files": [1]}', "file names"),
            ('{"files": ["gone.json"]}', "'mod/gone.json': No such file"),
        ):
            self.write("mod/manifest.json", manifest)
            self.refused(1, "rules check mod", cause)
