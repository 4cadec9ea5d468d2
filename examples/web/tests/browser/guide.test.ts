// A player who does just what the guide says gets somewhere. This needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { advise } from "../../src/game/guide/guide.ts";
import { LocalLink } from "../../src/game/link/local.ts";
import { command } from "../../src/game/session/orders.ts";
import { Session } from "../../src/game/session/session.ts";
import { engine } from "../engine/harness.ts";

/** The guide leaves the workshop's puzzle to the player, who is here told the answers. */
function assemble({ world: { world } }) {
  const { id: target } = world.call("gates").find(({ state }) => state === "broken");
  for (const { stage, part, answer } of world.call("inspect.assembly", { gate: target }))
    if (part) world.call("assemble", { target, stage, part, setting: answer });
  world.call("test_gate", { target });
}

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
    else if (step && "panel" in step) assemble(session);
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

test("the guide wins the tutorial, and leads home by the lane", () =>
  obey({ preset: "tutorial" }, 30, (career) => career.objectives_done === 2));

test("the guide wins restoration", () =>
  obey({ preset: "restoration" }, 60, (career) => career.won));
