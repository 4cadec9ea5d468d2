import { loadEngine } from "../src/engine/node.ts";

const engine = await loadEngine();
const world = engine.create({
  seed: "andromeda",
  preset: "trader",
  rules: { galaxy: { systems: 40 } },
});

const [port] = world.call("objects").filter((object) => object.port);
world.call("dock", { target: port.id });
world.call("step", { ticks: 6000, until: ["docked"] });

for (const { good } of world.call("market")) {
  const verdict = world.check("buy", { good, amount: 10 });
  console.log(good, verdict.ok ? `costs ${verdict.result.total}` : verdict.refusal.message);
}

const stars = world.table("stars");
const { x, y, type } = stars.columns;
world.call("set_pilot", { pilot: "auto" });
for (let frame = 0; frame < 60; frame++) {
  world.call("advance", { seconds: 1 / 60, speed: 16 });
  stars.read({ left: 0, top: 0, right: 2, bottom: 2 });
}
for (let i = 0; i < stars.count; i++) console.log(type(i), x(i), y(i));

const restored = engine.load(world.save());
console.log(restored.call("hash"));
restored.free();
world.free();
