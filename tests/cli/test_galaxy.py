"""orrery galaxy"""

import json
import re
from xml.etree import ElementTree

from harness import HOSTILE, Case, request

SVG = "{http://www.w3.org/2000/svg}"
DOT_STRING = r'"(?:[^"\\\n]|\\.)*"'
LABEL = '<b onload="x">&\\'


class Galaxy(Case):
    def svg(self, line, *words):
        return ElementTree.fromstring(self.output(f"galaxy --format svg {line}", *words))

    def test_the_json_has_its_documented_fields(self):
        galaxy = self.json("galaxy --seed a --format json --contents")
        self.assertEqual(galaxy["seed"], "a")
        self.assertEqual(galaxy["field"].keys(), {"width", "height", "min_spacing"})
        self.assertEqual([system["id"] for system in galaxy["systems"]], list(range(1, 91)))
        gates, homes = set(), []
        for system in galaxy["systems"]:
            self.assertLessEqual({"name", "type", "x", "y", "d"}, system.keys())
            self.assertIn(system["zone"], ("near", "middle", "far"))
            self.assertIsInstance(system["barren"], bool)
            for thing in system["objects"]:
                self.assertLessEqual({"id", "name", "x", "y", "radius", "anchor"}, thing.keys())
                kinds = ("home", "planet", "station", "gate", "asteroids", "derelict")
                self.assertIn(thing["kind"], kinds)
                if thing["kind"] == "gate":
                    gates.add((system["id"], thing["to"]))
                if thing["kind"] == "home":
                    homes.append(system["id"])
        lanes = [(lane["a"], lane["b"]) for lane in galaxy["lanes"]]
        self.assertEqual(gates, set(lanes) | {(b, a) for a, b in lanes})
        self.assertEqual(len(lanes), galaxy["statistics"]["lanes"])
        self.assertEqual(homes, [galaxy["home"]])

    def test_numbers_have_the_bits_that_the_library_gives(self):
        galaxy = self.json("galaxy --format json")
        systems = self.json("serve", feed=request("inspect.systems"))["result"]
        for ours, theirs in zip(galaxy["systems"], systems, strict=True):
            self.assertNotIn("objects", ours)
            for key in ("name", "type", "x", "y", "d", "zone"):
                self.assertEqual(ours[key], theirs[key])

    def test_it_is_the_galaxy_that_a_run_has(self):
        run = self.json("run --seed c --set orbits.enabled=false --days 1 --json --save s")
        galaxy = self.json("galaxy --seed c --set orbits.enabled=false --format json --contents")
        self.assertEqual(galaxy["statistics"]["galaxy_hash"], run["galaxy_hash"])
        loaded = self.json("galaxy --load s --format json --contents")
        self.assertEqual(loaded, galaxy | {"rules_hash": run["rules_hash"]})

    def test_every_format_names_the_engine_and_the_rules(self):
        run = self.json("run --ticks 0 --json --set economy.enabled=false")
        for kind in ("text", "json", "svg", "dot"):
            chart = self.output(f"galaxy --format {kind}").decode()
            self.assertIn(run["engine_version"], chart)
            self.assertIn(run["rules_hash"], chart)

    def test_timing_comes_only_on_request(self):
        self.assertEqual(self.output("galaxy --format none"), b"")
        alone = self.json("galaxy --format none --timing")
        self.assertEqual(alone.keys(), {"timing"})
        self.assertGreater(alone["timing"]["create_cpu_s"], 0)
        with_contents = self.json("galaxy --format none --timing --contents")
        self.assertGreater(with_contents["timing"]["contents_cpu_s"], 0)
        self.assertIn("timing", self.json("galaxy --format json --timing"))
        self.assertIn("ms of CPU", self.call("galaxy --format svg --timing")[1])

    def test_every_format_shows_every_system_and_lane(self):
        for size in (2, 90):
            line = f"--systems {size} --contents"
            galaxy = self.json(f"galaxy --format json {line}")
            names = [system["name"] for system in galaxy["systems"]]
            svg = self.svg(line)
            self.assertEqual([e.text for e in svg.iterfind(f".//{SVG}text[@class='name']")], names)
            self.assertEqual(len(svg.findall(f".//{SVG}line")), len(galaxy["lanes"]))

            dot = self.output(f"galaxy --format dot {line}").decode()
            self.assertEqual(re.findall(r'\[label="(.*?)"', dot), names)
            lanes = [(str(lane["a"]), str(lane["b"])) for lane in galaxy["lanes"]]
            self.assertEqual(re.findall(r"(\d+) -- (\d+)", dot), lanes)

            text = self.output(f"galaxy {line}").decode()
            for system in galaxy["systems"]:
                self.assertIn(f" {system['id']}  {system['name']} ", text)
                for shown in (text, dot, "".join(svg.itertext())):
                    self.assertIn(system["objects"][0]["name"], shown)

    def test_a_large_map_has_every_star_and_lane_in_few_elements(self):
        svg = self.svg("--systems 12000")
        strokes = {"t": 0, "d": 0}
        for path in svg.iterfind(f"{SVG}g/{SVG}path"):
            strokes[path.get("class")[0]] += path.get("d").count("M")
        lanes = self.json("run --systems 12000 --days 0 --json")["lanes"]
        self.assertEqual(strokes, {"t": 12000, "d": lanes})
        self.assertLess(len(list(svg.iter())), 200)

    def test_hostile_text_stays_text(self):
        types = self.json("rules dump --key archetypes")
        self.write("r.json", json.dumps({"archetypes": {key: {"label": LABEL} for key in types}}))
        line = "--rules r.json --contents --seed"
        for name in ("text", "svg", "dot"):
            self.assert_printable(self.output(f"galaxy --format {name} {line}", HOSTILE))

        svg = self.svg(line, HOSTILE)
        self.assertEqual({e.tag for e in svg.iter()}, {e.tag for e in self.svg("").iter()})
        self.assertIn('<img src=x onerror="alert(1)">&amp;', "".join(svg.itertext()))
        self.assertIn(LABEL, [e.text for e in svg.iter(f"{SVG}text")])

        dot = self.output(f"galaxy --format dot {line}", HOSTILE).decode()
        self.assertNotRegex(re.sub(DOT_STRING, "", dot), r'["<\\]')
        self.assertEqual(self.json(f"galaxy --format json {line}", HOSTILE)["seed"], HOSTILE)
