// bench/probes/frame.c in WebAssembly, through the wrapper. Its arguments are rule settings.
import { loadEngine } from "../src/engine/node.ts";

const WARM_UP_DAYS = 10;
const SAMPLES = 9;
const FRAMES = 450;
const SPEED = 16;
const SCREEN = { width: 48, height: 27 };

function cpuNs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

const rules: Record<string, Record<string, number>> = {};
for (const [section, key, value] of process.argv
  .slice(2)
  .map((setting) => setting.split(/[.=]/, 3)))
  (rules[section] ??= {})[key] = Number(value);

const world = (await loadEngine()).create({ seed: "1", rules });
const [galaxy, ship] = [world.table("galaxy"), world.table("ship")];
const inArea = (["stars", "chart", "visits", "smears", "prices"] as const).map((name) =>
  world.table(name),
);
const whole = [world.table("chart_hull"), world.table("itinerary")];

function readMap(): number {
  let count = galaxy.read().count + ship.read().count;
  const right = Math.min(
    Math.max(ship.columns.map_x(0) + SCREEN.width / 2, SCREEN.width),
    galaxy.columns.width(0),
  );
  const bottom = Math.min(
    Math.max(ship.columns.map_y(0) + SCREEN.height / 2, SCREEN.height),
    galaxy.columns.height(0),
  );
  const screen = { left: right - SCREEN.width, top: bottom - SCREEN.height, right, bottom };
  for (const table of inArea) count += table.read(screen).count;
  for (const table of whole) count += table.read().count;
  return count;
}

function sampleDay(): object {
  let [worstStep, steps, views, rows] = [0, 0, 0, 0];
  for (let frame = 0; frame < FRAMES; frame++) {
    const start = cpuNs();
    world.call("advance", { seconds: 1 / 60, speed: SPEED });
    const stepped = cpuNs();
    rows += readMap();
    views += (cpuNs() - stepped) / FRAMES;
    steps += (stepped - start) / FRAMES;
    worstStep = Math.max(worstStep, stepped - start);
  }
  return {
    worst_ns: worstStep + views,
    mean_ns: steps + views,
    views_ns: views,
    rows: rows / FRAMES,
  };
}

world.call("set_pilot", { pilot: "explorer" });
world.call("step", { ticks: WARM_UP_DAYS * world.call("clock").ticks_per_day });
for (let sample = 0; sample < SAMPLES; sample++) console.log(JSON.stringify(sampleDay()));
