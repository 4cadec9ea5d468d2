// WebAssembly against the native library.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, native, played } from "./harness.ts";

const HOSTILE = '<img src=x onerror="alert(1)"> é星🚀';

for (const preset of engine.presets) {
  test(`the same commands give the same answers and hashes in ${preset}`, () => {
    const world = engine.create({ seed: HOSTILE, historySeed: "luck", preset });
    const calls = [];
    const answers = [];
    const call = (method, params) => {
      calls.push([method, params]);
      answers.push(world.call(method, params));
    };
    for (let turn = 1; turn <= 150; turn++) {
      const legal = world.call("legal");
      const { method, params } = legal[(turn * 7919) % legal.length];
      call(method, params);
      call("step", { ticks: (turn * 37) % 200 });
      for (const view of ["ship", "hash"]) call(view);
    }
    call("events");
    assert.ok(new Set(calls.map(([method]) => method)).size > 10);
    const responses = native(
      ["--seed", HOSTILE, "--history-seed", "luck", "--preset", preset],
      calls,
    );
    assert.deepEqual(
      answers,
      responses.map(({ result }) => result),
    );
  });

  test(`a pilot plays the same game of ${preset}`, () => {
    const world = played({ seed: "pilot", preset }, "auto", 30_000);
    const calls = [["set_pilot", { pilot: "auto" }], ["step", { ticks: 30_000 }], ["hash"]];
    const { systems_visited, won } = world.call("career");
    assert.ok(preset === "raid" ? won : systems_visited > 1);
    assert.deepEqual(
      world.call("hash"),
      native(["--seed", "pilot", "--preset", preset], calls)[2].result,
    );
  });
}

test("the vector kernel gives the same history in busy and quiet galaxies, with many goods", () => {
  const goods = Object.fromEntries(
    [..."abcdef"].map((key, i) => [key, { label: key, price: 20 + 30 * i }]),
  );
  const busy = { galaxy: { systems: 300 }, traders: { count: 3000 } };
  const quiet = { galaxy: { systems: 5000 }, traders: { count: 100 } };
  for (const size of [busy, quiet])
    for (const rules of [size, { ...size, goods, markets: { restocking: "fixed" } }]) {
      const world = played({ seed: "size", rules }, "none", 6000);
      const settings = Object.entries(rules).flatMap(([section, keys]) =>
        Object.entries(keys).flatMap(([key, value]) => [
          "--set",
          `${section}.${key}=${JSON.stringify(value)}`,
        ]),
      );
      assert.ok(world.call("inspect.world").vectorised);
      assert.deepEqual(
        world.call("hash"),
        native(["--seed", "size", ...settings], [["step", { ticks: 6000 }], ["hash"]])[1].result,
      );
    }
});

test("a save moves both ways, and the world goes on as one", () => {
  const playOn = [
    ["set_pilot", { pilot: "merchant" }],
    ["step", { ticks: 3000 }],
  ];
  const world = played({ seed: "save", preset: "trader" }, "merchant", 3000);
  world.hostData = Uint8Array.of(0, 1, 255);
  const sent = Buffer.from(world.save()).toString("base64");
  const responses = native(["--seed", "other"], [["load", { save: sent }], ...playOn, ["save"]]);
  const returned = Buffer.from(responses.at(-1).result.save, "base64");

  for (const [method, params] of playOn) world.call(method, params);
  assert.deepEqual(Buffer.from(world.save()), returned);
  const loaded = engine.load(returned);
  assert.deepEqual(loaded.hostData, Uint8Array.of(0, 1, 255));
  world.call("set_pilot", { pilot: "none" });
  for (const each of [world, loaded]) each.call("step", { ticks: 3000 });
  assert.deepEqual(loaded.call("hash"), world.call("hash"));
});
