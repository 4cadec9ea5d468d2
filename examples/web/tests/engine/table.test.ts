import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, played, refusal } from "./harness.ts";

function flatRows(view, result) {
  if (view.nested)
    return result.flatMap(({ [view.nested]: parts, ...outer }) =>
      parts.map((part) => ({ ...outer, ...part })),
    );
  return view.list ? result : [result];
}

function docked(options) {
  const world = played(options, "explorer", 9000);
  world.call("set_pilot", { pilot: "merchant" });
  assert.equal(world.call("step", { ticks: 20_000, until: ["docked"] }).event, "docked");
  return world;
}

/** It has what a generated galaxy at peace lacks: a workshop, a master switch and a scanned warship. */
function besieged() {
  const rules = {
    combat: { enabled: true },
    ship: { modules: ["cargo_scanner", "battle_scanner"] },
  };
  const world = engine.create({ seed: "tables", preset: "restoration", rules });
  const gate = world.call("inspect.gates", { system: 2 }).find(({ state }) => state === "broken");
  world.call("inspect.place_ship", { system: 2, x: 0, y: 0 });
  const { leader } = world.call("inspect.spawn_hostiles", {
    doctrine: "optimizers",
    x: 1500,
    y: 0,
  });
  return { world, ids: [gate.id, leader] };
}

// Tries each id in turn for the view's required parameters.
function acceptedParams({ world, ids }, view) {
  for (const id of ids) {
    const required = view.parameters.filter(({ required }) => required);
    const params = Object.fromEntries(
      required.map(({ name, type }) => [name, type === "enum" ? "goods" : id]),
    );
    try {
      return [world, params, world.call(view.name, params)];
    } catch (error) {
      if (error.name !== "Refusal") throw error;
    }
  }
}

test("every table has the rows that JSON-RPC gives, with null only where the types allow it", () => {
  const port = docked({ seed: "tables" });
  const ids = [
    1,
    ...["inspect.ports", "inspect.traders", "lanes"].map((view) => port.call(view)[0].id),
    port.call("contacts")[0].trader,
  ];
  const samples = [{ world: port, ids }, besieged()];
  for (const view of port.call("describe").methods.filter(({ type }) => type === "view")) {
    const [world, params, result] =
      samples.map((sample) => acceptedParams(sample, view)).find(Boolean) ??
      assert.fail(`${view.name} takes none of the ids`);
    const rows = flatRows(view, result);
    assert.deepEqual(world.table(view.name).read(params).rows(), rows, view.name);
    for (const { name } of view.fields.filter(({ required }) => required))
      assert.ok(
        rows.every((row) => row[name] !== null),
        `${view.name}.${name} is null`,
      );
  }
});

test("a table takes every type of parameter", () => {
  const world = docked({ seed: "parameters", preset: "trader", players: 2 });
  const cases = [
    ["stars", { left: 0.5, top: 0.5, right: 5, bottom: 3 }],
    ["prices", { good: "ore" }],
    ["trades", { only: ["discovered", "unlocked"], count: 3 }],
    ["route", { origin: 1, target: 20, goal: "safest" }],
    ["ship", { player: 2, ship: undefined }],
  ];
  for (const [view, params] of cases) {
    const rows = world.table(view).read(params).rows();
    assert.ok(rows.length > 0, view);
    assert.deepEqual(rows, [world.call(view, params)].flat(), view);
  }
});

test("a refused read keeps the rows", () => {
  const prices = docked({ seed: "kept", preset: "trader" }).table("prices").read();
  const rows = prices.rows();
  assert.throws(() => prices.read({ good: "moonshine" }), refusal("not_found", /moonshine/));
  assert.throws(() => prices.read({ target: 0.5 }), refusal("invalid_argument", /whole/));
  assert.throws(() => prices.read({ lft: 1 }), refusal("invalid_argument", /lft/));
  assert.throws(() => prices.read({ left: NaN }), refusal("invalid_argument", /left/));
  for (const player of [0, 2, 1.5])
    assert.throws(() => prices.read({ player }), refusal("no_such_player"));
  assert.throws(() => prices.row(prices.count), RangeError);
  assert.deepEqual(prices.rows(), rows);
});

test("columns outlive the growth of the table and of the memory", () => {
  const world = engine.create({
    seed: "growth",
    rules: { galaxy: { systems: 20_000 }, economy: { enabled: false } },
  });
  const stars = world.table("stars").read({ system: 7 });
  const { id, x } = stars.columns;
  engine.create({ seed: "ballast", rules: { traders: { count: 200_000 } } }).free();
  assert.equal(id(0), 7);
  assert.equal(stars.read().count, 20_000);
  assert.equal(x(19_999), world.call("stars", { system: id(19_999) })[0].x);
});
