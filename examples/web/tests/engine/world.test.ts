import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, played, refusal } from "./harness.ts";

test("a damaged save gets a message, and leaves the running world alone", () => {
  const world = played({ seed: "damage" }, "auto", 2000);
  const twin = world.clone();
  const save = world.save();
  const damaged = [
    new Uint8Array(),
    new TextEncoder().encode("<html>"),
    save.subarray(0, -1),
    save.subarray(0, 40),
  ];
  for (let at = 0; at < save.length; at += at < 64 ? 1 : 997)
    damaged.push(save.with(at, save[at] ^ 0x10));
  for (const blob of damaged)
    assert.throws(() => engine.load(blob), {
      name: "Refusal",
      status: /^(bad_save|unsupported)$/,
      message: /save/,
    });
  assert.deepEqual(world.save(), save);
  for (const each of [world, twin]) each.call("step", { ticks: 2000 });
  assert.deepEqual(world.call("hash"), twin.call("hash"));
});

test("a world that can't be made says why", () => {
  const refused = (options, ...why) =>
    assert.throws(() => engine.create({ seed: "a", ...options }), refusal(...why));
  refused({ seed: " " }, "invalid_argument", /seed/);
  refused({ seed: "a\0b" }, "invalid_argument", /NUL/);
  refused({ seed: "x".repeat(1025) }, /limit_exceeded|invalid_argument/, /1,?024/);
  refused({ preset: "tradr" }, "not_found", /trader/);
  refused({ rules: { galaxy: { systems: -1 } } }, "bad_rules", /galaxy\.systems/);
  refused({ rules: "{" }, "bad_rules", /line 1/);
  refused({ rules: "[".repeat(100_000) }, "limit_exceeded");
  refused({ players: 1.5 }, "invalid_argument", /players/);
});

test("a refusal has its status and details, and a check changes nothing", () => {
  const world = engine.create({ seed: "refusals", preset: "trader" });
  const port = world.call("objects").find(({ port }) => port);
  world.call("dock", { target: port.id });
  world.call("step", { ticks: 5000, until: ["docked"] });
  const { good } = world.call("market").find(({ stock }) => stock > 0);
  const { total } = world.check("buy", { good, amount: 1 }).result;
  world.call("inspect.give_credits", { amount: total - 1 - world.call("ship").credits });

  const before = world.call("hash");
  const expected = { ...refusal("not_enough_credits"), details: { total, missing: 1 } };
  assert.throws(() => world.call("buy", { good, amount: 1 }), expected);
  assert.deepEqual(world.check("buy", { good, amount: 1 }).refusal.details, expected.details);
  assert.equal(world.check("undock").ok, true);
  assert.equal(world.check("undock", { player: 2 }).refusal.status, "no_such_player");
  assert.throws(
    () => world.call("advance", { seconds: 1, speed: NaN }),
    refusal("invalid_argument", /speed/),
  );
  assert.deepEqual(world.call("hash"), before);
});

test("text comes back as it went in", () => {
  const text = '<img src=x onerror="alert(1)">\\é星🚀';
  const world = engine.create({ seed: text, players: 2 });
  world.call("set_name", { name: text, player: 2 });
  const loaded = engine.load(world.save());
  assert.equal(loaded.call("seeds").seed, text);
  assert.equal(loaded.call("players")[1].name, text);
  assert.equal(loaded.table("players").read().columns.name(1), text);
});

test("frames run the ticks that they are worth", () => {
  const world = engine.create({ seed: "frames" });
  for (let frame = 0; frame < 450; frame++) world.call("advance", { seconds: 1 / 60, speed: 16 });
  assert.deepEqual(world.call("hash"), played({ seed: "frames" }, "none", 1200).call("hash"));
});

test("a freed world throws, and its memory is used again", () => {
  const churn = (times) => {
    for (let i = 0; i < times; i++) {
      const world = engine.create({ seed: "memory", rules: { traders: { count: 5000 } } });
      const stars = world.table("stars").read();
      engine.load(world.save()).free();
      world.free();
      world.free();
      assert.throws(() => world.call("hash"), /freed/);
      assert.throws(() => stars.read(), /freed/);
    }
    return engine.library.c.memory.buffer.byteLength;
  };
  assert.equal(churn(2), churn(12));
});
