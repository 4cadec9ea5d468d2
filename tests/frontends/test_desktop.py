"""Plays the desktop frontend by real clicks, on the X display that $DISPLAY names."""

import os
import threading

from native import BUILD, TIMEOUT, Case

# The panel's grid, as in examples/desktop/panel.c.
LEFT, TOP, COLUMN, LINE, FIRST_LIST = 910, 10, 45, 22, 6
MAP, SAVE, LOAD, PAUSE, X16 = (0, 0), (4, 0), (6, 0), (0, 1), (6, 1)
BUY, SELL = (4, FIRST_LIST), (6, FIRST_LIST)


class Desktop(Case):
    def setUp(self):
        super().setUp()
        command = BUILD / "bin/orrery-desktop", "andromeda", "trader", "game.save"
        self.game = self.start(*command, env=os.environ | {"SDL_RENDER_DRIVER": "software"})
        watchdog = threading.Timer(TIMEOUT, self.game.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        self.expect("Click a place")
        self.window = self.output("xdotool", "search", "--sync", "--name", "^Orrery$").strip()

    def click(self, x, y):
        self.output("xdotool", "mousemove", "--window", self.window, f"{x:.0f}", f"{y:.0f}")
        self.output("xdotool", "click", "--delay", "0", "1")

    def press(self, column, line):
        self.click(LEFT + COLUMN * column + 20, TOP + LINE * line + 10)

    def expect(self, start):
        line = next((line for line in self.game.stdout if line.startswith(start)), None)
        self.assertTrue(line, f"The frontend ended without saying '{start}'")
        return line

    def saved_world(self):
        self.press(*SAVE)
        self.expect("Saved")
        return self.serve("--load", "game.save")

    def use(self, wanted):
        """Presses the button of the first object that is wanted, and returns the object."""
        call = self.saved_world()
        market = len(call("market")) + 0.5 if call("ship")["docked"] else 0
        line, found = next((n, o) for n, o in enumerate(call("objects")) if wanted(o))
        self.press(0, FIRST_LIST + market + line)
        return found

    def test_a_voyage(self):
        start = self.saved_world()("ship")
        self.press(*X16)
        self.click(450 + 50, 400 - 25)  # from the ship, at 0.05 pixels to a px
        self.expect("Arrived")
        ship = self.saved_world()("ship")
        self.assertAlmostEqual(ship["x"] - start["x"], 1000, delta=1)
        self.assertAlmostEqual(ship["y"] - start["y"], -500, delta=1)

        port = self.use(lambda o: o["port"])
        self.assertEqual(self.expect("Docked"), f"Docked at {port['name']}\n")
        self.press(*BUY)
        cost = int(self.expect("Bought 10").split()[-1])
        ship = self.saved_world()("ship")
        self.assertEqual((ship["cargo"], ship["credits"]), (10, start["credits"] - cost))
        self.press(*SELL)
        self.expect("Sold 10")

        gate = self.use(lambda o: o["kind"] == "gate")
        self.expect("Entered")
        self.assertEqual(self.saved_world()("ship")["system"], gate["to"])

    def test_a_click_on_the_map_travels(self):
        call = self.saved_world()
        galaxy = call("galaxy")
        goal = next(o["to"] for o in call("objects") if o["kind"] == "gate")
        (star,) = call("systems", system=goal)
        scale = min(800 / galaxy["width"], 700 / galaxy["height"])
        self.press(*X16)
        self.press(*MAP)
        self.click(
            450 + (star["x"] - galaxy["width"] / 2) * scale,
            400 + (star["y"] - galaxy["height"] / 2) * scale,
        )
        self.assertEqual(self.expect("Jumping"), f"Jumping to {star['name']}\n")

    def test_loading_goes_back_and_a_damaged_save_changes_nothing(self):
        self.press(*PAUSE)
        self.press(*LOAD)
        self.assertIn("game.save", self.expect("Can't load"))  # there is none yet
        before = self.saved_world()("hash")
        self.click(600, 300)
        self.press(*LOAD)
        self.expect("Loaded")
        self.assertEqual(self.saved_world()("hash"), before)

        save = self.folder / "game.save"
        save.write_bytes(save.read_bytes()[:-9])
        self.press(*LOAD)
        self.assertRegex(self.expect("Can't load"), "game.save: .+")
        self.assertEqual(self.saved_world()("hash"), before)

        self.game.terminate()
        self.assertEqual(self.game.wait(), 0)
