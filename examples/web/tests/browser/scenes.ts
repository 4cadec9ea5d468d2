// Worlds that the host has set up for a test, so that no page has to play its way to them.
import { engine } from "../engine/harness.ts";

const OPEN = {
  discovery: { enabled: false },
  keys: { enabled: false },
  tethers: { enabled: false },
  hazards: { enabled: false },
};

export const [HAVEN, EMBER, MAW] = [1, 2, 3];

/** The tutorial's three systems, with nothing to discover and money to spare. */
export function sandbox(rules = {}) {
  const world = engine.create({
    seed: "andromeda",
    preset: "tutorial",
    rules: { ...OPEN, ...rules },
  });
  world.call("inspect.give_credits", { amount: 90_000 });
  return world;
}

export const restoration = (rules = {}) =>
  engine.create({ seed: "andromeda", preset: "restoration", rules });

export const objectIn = (world, target, isWanted) =>
  world.call("inspect.objects", { system: target }).find(isWanted);

/** Puts a ship, or the flagship, just off an object's rim. */
export function placeBy(world, { system, x, y, radius }, gap = 150, ship = 0) {
  world.call("inspect.place_ship", { system, x: x + radius + gap, y, ship });
  return world;
}

export function dockAt(world, port) {
  placeBy(world, port).call("dock", { target: port.id });
  world.call("step", { ticks: 600, until: ["docked"] });
  return world;
}

export const dockAtHome = (world) =>
  dockAt(
    world,
    objectIn(world, HAVEN, ({ port }) => port),
  );

export function withFoldDrive(world) {
  dockAtHome(world).call("inspect.grant_research", { node: "fold_drive" });
  world.call("build", { build: "fold_drive" });
  world.call("step", { ticks: 600, until: ["build_done"] });
  return world;
}

/** The flagship has these modules and is in open space, with a pack some px to its east. */
export function ambush(doctrine, modules, gap, ships, rules = {}) {
  const world = sandbox({ ship: { modules, slots: 8 }, traders: { count: 0 }, ...rules });
  world.call("inspect.place_ship", { x: 1200, y: -600 });
  world.call("inspect.give_cargo", { good: "ore", amount: 40 });
  world.call("inspect.spawn_hostiles", { doctrine, x: 1200 + gap, y: -600, ships });
  world.call("step", { ticks: 1 });
  return world;
}

export function brokenGate(world, system) {
  const { id } = world.call("inspect.gates", { system }).find(({ state }) => state === "broken");
  return objectIn(world, system, (body) => body.id === id);
}

export function mendAllGates(world) {
  for (const { id: system } of world.call("stars"))
    for (const { id: gate, state } of world.call("inspect.gates", { system }))
      if (state !== "operational")
        world.call("inspect.set_gate_state", { gate, state: "operational" });
  return world;
}

/** A drone at the entrance of a derelict. */
export function raid(raids = {}) {
  const world = engine.create({ seed: "andromeda", preset: "raid", rules: { raids } });
  world.call("step", { ticks: 1 });
  return world;
}

/** The scripted raider plays until something is so, and then lets go of the controls. */
export function raidUntil(world, isSo) {
  world.call("set_pilot", { pilot: "raider" });
  while (!isSo(world.call("raid"))) {
    if (!world.call("raid").derelict) throw new Error("the raid ended first");
    world.call("step", { ticks: 1 });
  }
  world.call("set_pilot", { pilot: "none" });
  world.call("drone_move", { x: 0, y: 0 });
  world.call("drone_fire", { firing: false });
  return world;
}
