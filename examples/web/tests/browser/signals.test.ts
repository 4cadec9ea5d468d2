// Following the scan's signals. This needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LocalLink } from "../../src/game/link/local.ts";
import { Session } from "../../src/game/session/session.ts";
import { engine } from "../engine/harness.ts";

const OPEN = { keys: { enabled: false }, tethers: { enabled: false }, traders: { count: 0 } };

test("following signals finds a whole system and falls into no gate, at any frame rate", () => {
  for (const seconds of [1 / 60, 0.05, 0.24])
    for (let seed = 0; seed < 12; seed++) {
      const session = new Session(new LocalLink(engine.create({ seed: `s${seed}`, rules: OPEN })));
      const { signals } = session;
      session.speed = 16;
      for (let left = signals.all.length; left && signals.all.length; left--) {
        signals.follow(signals.all[0]);
        do assert.ok(!session.advance(seconds).some(({ kind }) => kind === "jump_started"));
        while (session.ship.state !== "resting");
      }
      assert.deepEqual(signals.all, []);
      session.world.free();
    }
});
