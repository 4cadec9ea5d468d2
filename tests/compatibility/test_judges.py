"""The checks of the pins must pass every addition, and fail all else."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

import abi
import facts
from cli_names import command_facts
from python_names import by_position
from rule_names import rule_facts

HEADER = """
#include <stdint.h>
#define ORR_API
typedef uint64_t orr_id;
enum orr_kind { ORR_ONE = 1, ORR_TWO = 2 };
typedef struct orr_desc { uint32_t size; uint32_t flags; double x; double y; } orr_desc;
typedef struct orr_row { orr_id id; char name[8]; } orr_row;
/** This struct never grows. */
typedef struct orr_pair { int32_t a; int32_t b; } orr_pair;
ORR_API int32_t orr_make(const orr_desc *desc, uint32_t count);
ORR_API void orr_drop(void);
"""
EXPORTS = "void orr_make(void) {} void orr_drop(void) {}"
APPEND = ("double y;", "double y; uint64_t z;")

ADDITIONS = {
    "nothing": [],
    "a member": [APPEND],
    "a row's member": [("name[8];", "name[8]; double z;")],
    "an enum value": [("ORR_ONE = 1,", "ORR_ONE = 1, ORR_NEW = 7,")],
    "a type": [("enum orr_kind", "struct orr_new { int32_t a; }; enum orr_kind")],
    "a function": [
        ("orr_drop(void);", "orr_drop(void); ORR_API void orr_new(void);"),
        ("orr_drop(void) {}", "orr_drop(void) {} void orr_new(void) {}"),
    ],
}
BREACHES = {
    "a member removed": ("double x; ", ""),
    "a member inserted": ("double x;", "double w; double x;"),
    "members reordered": ("uint32_t size; uint32_t flags;", "uint32_t flags; uint32_t size;"),
    "a member retyped": ("double x;", "int64_t x;"),
    "a member's sign": ("uint32_t flags;", "int32_t flags;"),
    "a member renamed": ("double x;", "double east;"),
    "a row's text lengthened": ("name[8]", "name[16]"),
    "a row's last member removed": (" char name[8];", ""),
    "a typedef changed": ("uint64_t orr_id", "int64_t orr_id"),
    "a fixed struct grown": ("int32_t b;", "int32_t b; int32_t c;"),
    "a value renumbered": ("ORR_TWO = 2", "ORR_TWO = 3"),
    "a value removed": (", ORR_TWO = 2", ""),
    "a value renamed": ("ORR_TWO", "ORR_SECOND"),
    "a parameter retyped": ("uint32_t count", "uint64_t count"),
    "a parameter added": ("orr_drop(void);", "orr_drop(int32_t how);"),
    "a result retyped": ("int32_t orr_make", "int64_t orr_make"),
    "a declaration removed": ("ORR_API void orr_drop(void);", ""),
    "an export removed": ("void orr_drop(void) {}", ""),
}

HELP = """Usage: orrery dig [OPTIONS] FILE
  --depth N   how far
  --json      print JSON
"""
SCHEMA = """{"properties": {
  "price": {"description": "", "type": "integer", "minimum": 1, "maximum": 9},
  "lean": {"description": "", "type": "number", "default": 0},
  "zones": {"description": "", "properties": {"near": {"type": "number"}}}}}"""
ANSWER = """{"tick": 1, "goods": {"ore": {"stock": 2}}, "lanes": [{"a": 1}], "unlocks": []}"""


def describe(edits):
    with tempfile.TemporaryDirectory() as folder:
        include = Path(folder)
        (include / "orrery").mkdir()
        for name, text in (("orrery/toy.h", HEADER), ("toy.c", EXPORTS)):
            edited = text
            for edit in edits:
                edited = edited.replace(*edit)
            (include / name).write_text(edited)
        subprocess.run(["gcc", "-fPIC", "-c", "toy.c"], cwd=folder, check=True)
        return abi.describe(include, include / "toy.o"), abi.fixed_structs(include)


class Judges(unittest.TestCase):
    def test_the_abi_may_grow(self):
        baseline, _ = describe([])
        for name, edits in ADDITIONS.items():
            with self.subTest(name):
                self.assertEqual(abi.differences(baseline, *describe(edits)), "")

    def test_an_addition_hides_no_breach(self):
        baseline, _ = describe([])
        for name, edit in BREACHES.items():
            for edits in ([edit], [edit, APPEND]):
                with self.subTest(name, edits=edits):
                    self.assertIn("summary", abi.differences(baseline, *describe(edits)))

    def test_facts_may_only_loosen(self):
        cases = [
            ("dock", 24, 24, 25),
            ("dock requires", ["target"], [], ["target", "ship"]),
            ("dock allows", ["a", "b"], ["c", "b", "a"], ["a", "c"]),
            ("dock order", ["a", "b"], ["a", "b", "c"], ["a", "c", "b"]),
            ("dock range", [0, 5], [-1, 6], [0, 4]),
            ("dock range", [0, 5], [0, 5], [1, 5]),
        ]
        for key, old, looser, tighter in cases:
            with self.subTest(key):
                self.assertFalse(list(facts.broken({key: old}, {key: looser, "new": 1})))
                self.assertTrue(list(facts.broken({key: old}, {key: tighter})))
                self.assertTrue(list(facts.broken({key: old}, {})))

    def judge(self, text, facts_of, additions, breaches):
        pinned = dict(facts_of(text))
        for edit in additions + breaches:
            with self.subTest(edit):
                self.assertIn(edit[0], text)
                found = list(facts.broken(pinned, dict(facts_of(text.replace(*edit)))))
                self.assertEqual(bool(found), edit in breaches, found)

    def test_a_command_may_only_gain_options(self):
        additions = [("  --json", "  --wide W  across\n  --json"), ("FILE", "[PATH]...")]
        additions += [("N   how far", "STEPS  how deep")]
        breaches = [("--depth", "--deep"), ("--depth N", "--depth  "), ("--json  ", "--json X")]
        breaches += [("  --json      print JSON\n", ""), (" FILE", "")]
        self.judge(HELP, lambda text: command_facts("dig", text), additions, breaches)

    def test_a_rule_keeps_its_fallback_and_a_new_one_needs_one(self):
        additions = [('"lean"', '"mass": {"description": "", "default": 1}, "lean"')]
        additions += [('"near"', '"far": {"type": "number"}, "near"')]
        additions += [('"maximum": 9', '"maximum": 10, "default": 5')]
        breaches = [('"default": 0', '"default": 1'), (', "default": 0', ""), ('"near"', '"far"')]
        breaches += [('"lean"', '"mass": {"description": ""}, "lean"')]
        self.judge(SCHEMA, lambda text: rule_facts(json.loads(text)), additions, breaches)

    def test_an_answer_keeps_its_fields_whatever_the_content(self):
        def facts_of(text):
            return {"columns allows": facts.columns(json.loads(text))}

        additions = [("ore", "spice"), ('"a": 1', '"a": 1, "b": 2'), ("[]", '["shield"]')]
        breaches = [("tick", "time"), ("stock", "units"), ('"a"', '"from"'), ("unlocks", "keys")]
        self.judge(ANSWER, facts_of, additions, breaches)

    def test_rows_keep_their_values_beside_new_fields_and_kinds(self):
        rows = """[["hit", {"x": 1, "y": 2}], ["hit", {"x": 3, "y": 4}]]"""
        additions = [('"y": 2', '"y": 2, "z": 5'), ("}]]", '}], ["miss", {"x": 6}]]')]
        breaches = [('"x": 1, "y": 2', '"y": 1, "x": 2'), ("3", "3.5"), ("hit", "blow")]
        self.judge(rows, lambda text: facts.digests(json.loads(text)), additions, breaches)

    def test_a_parameter_keeps_its_place_in_python(self):
        def facts_of(text):
            fields = [{"name": word[0], "required": "!" in word} for word in text.split()]
            return {"order": [field["name"] for field in by_position(fields)]}

        self.judge("a! b! c", facts_of, [("b!", "b"), ("c", "c d")], [("a!", "a"), ("c", "d c")])

    def test_missing_pins_are_named(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaisesRegex(SystemExit, "missing"):
            facts.read(Path(folder, "cli.txt"))
