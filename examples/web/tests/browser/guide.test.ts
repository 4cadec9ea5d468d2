// A player who does just what the guide says gets somewhere. This needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { advise } from "../../src/game/guide/guide.ts";
import { LocalLink } from "../../src/game/link/local.ts";
import { command } from "../../src/game/session/orders.ts";
import { Session } from "../../src/game/session/session.ts";
import { engine } from "../engine/harness.ts";

function obey(options, minutes, isDone) {
  const session = new Session(new LocalLink(engine.create({ seed: "andromeda", ...options })));

  assert.equal(advise(session).title, "Welcome aboard");
  session.give(command("fly_to", { x: 900, y: 0 }));
  while (!isDone(session.views.read("career"))) {
    const { title, step } = advise(session);
    assert.ok(
      session.seconds(session.views.read("clock").tick) < minutes * 60,
      `stuck at "${title}"`,
    );
    if (step && "command" in step)
      session.give(step.command, ({ message }) => assert.fail(`${title}: ${message}`));
    else step?.run();
    session.advance(0.25);
  }
  session.world.free();
}

test("the guide wins a short game of trade", () => {
  const rules = { objectives: { fortune: { goal: 25_000 } } };
  obey({ preset: "trader", rules }, 30, (career) => career.won);
});

for (const preset of ["frontier", "maze"])
  test(`the guide leads to a fourth system in ${preset}`, () =>
    obey({ preset }, 180, (career) => career.systems_visited === 4));
