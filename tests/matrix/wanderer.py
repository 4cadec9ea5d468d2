"""Plays by the table of methods, so that a new command or view is used without being listed."""

import collections
import random

from session import ask_once, methods

TEXTS = ["Zoë", '"quoted" \\ 星', "🚀"]
TRIES = 12
PLACES = ["inspect.objects", "inspect.lanes", "inspect.stars"]


class Wanderer:
    def __init__(self, session, seed):
        self.session = session
        self.random = random.Random(seed)
        self.given = collections.Counter()
        self.enums = {enum["name"]: list(enum["values"]) for enum in ask_once("describe")["enums"]}
        self.ids = []

    def look_around(self):
        system = self.session("ship")["system"] or 1
        tables = [self.session(view, system=system) for view in PLACES]
        tables += [self.session.attempt(view) for view in ("fleet", "in_sight", "contacts")]
        self.ids = [[row["id"] for row in rows if "id" in row] for rows in tables if rows]

    def guess(self, parameter):
        pick, kind = self.random.choice, parameter["type"]
        if kind == "id":
            return pick(pick(self.ids) or [0])
        if kind == "item":
            entries = self.session("content", catalog=parameter["catalog"])
            return pick(entries)["key"] if entries else None
        if kind in ("enum", "flags"):
            name = pick(self.enums[parameter["enum"]])
            return name if kind == "enum" else [name][: pick((0, 1))]
        if kind in ("bool", "text"):
            return pick(TEXTS if kind == "text" else (False, True))
        reach = pick((1, 20, 3000)) if kind == "real" else pick((3, 40))
        low, high = max(parameter.get("min", -reach), -reach), parameter.get("max", reach)
        number = self.random.uniform(low, max(low, min(high, reach)))
        return number if kind == "real" else round(number)

    def try_method(self, method, sample):
        """Guesses all but the sample's ids and items, until it is accepted."""
        for _ in range(TRIES):
            params = dict(sample)
            for parameter in method["parameters"]:
                name = parameter["name"]
                if sample and parameter["type"] in ("id", "item"):
                    continue
                if parameter.get("required") or self.random.random() < 0.3:
                    params[name] = self.guess(parameter)
            if self.session.attempt(method["name"], **params) is not None:
                return True
        return False

    def give_rarest(self, choices):
        """Gives one of these (method, sample) pairs, of a kind that has been tried least."""
        self.random.shuffle(choices)
        method, sample = min(choices, key=lambda choice: self.given[choice[0]["name"]])
        self.given[method["name"]] += 1
        if not self.try_method(method, sample) and sample:
            self.session(method["name"], **sample)

    def play(self, rounds):
        commands = {method["name"]: method for method in methods("command")}
        interventions = [(method, {}) for method in commands.values() if method["host"]]
        for _ in range(rounds):
            self.look_around()
            self.give_rarest([(commands[c["method"]], c["params"]) for c in self.session("legal")])
            self.give_rarest(interventions)
            self.session("step", ticks=self.random.choice((1, 7, 60, 300)))

    def read_every_view(self):
        self.look_around()
        for view in methods("view"):
            if view["name"] == "inspect.world":  # which tells whether the processor has vectors
                continue
            if self.session.attempt(view["name"]) is None:
                self.try_method(view, {})
