// Plays raids in headless Chromium, and reads what happened from the save that the page exports.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { engine } from "../engine/harness.ts";
import { host } from "../relay/harness.ts";
import { button, click, enabled, frame, press, region, see, startBrowser } from "./harness.ts";
import { savesOf } from "./saves.ts";
import { placeBy, raid, raidUntil } from "./scenes.ts";

const STURDY = { drone: { stats: { hull: 5000, damage: 200 } } };

const browser = await startBrowser();
const page = await browser.open(0.1);
const { keyboard, mouse } = page;
const { openMenu, load, exported } = savesOf(page);
const outcome = page.getByRole("dialog");

after(browser.close);
afterEach(() => assert.deepEqual(browser.errors, []));
page.on("dialog", (dialog) => dialog.accept());

async function play(world) {
  await load(world);
  await keyboard.press("p");
}

async function hold(key, isSeen) {
  await keyboard.down(key);
  await see(isSeen);
  await keyboard.up(key);
}

/** The profile that the browser keeps, after putting `next` in its place if that is given. */
const stored = (next?: string) =>
  page.evaluate(async (next) => {
    const opening = indexedDB.open("keyval-store");
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
    if (next) store.put(next, "orrery: profile");
    const reading = store.get("orrery: profile");
    await new Promise((done) => (reading.onsuccess = done));
    return reading.result;
  }, next);

const totals = async () => raid().call("update_profile", { profile: await stored() });

test("the preset starts aboard, and keys and mouse fly the drone", async () => {
  await press(page, "Raid");
  await press(page, "New game");
  await see(page.getByRole("heading", { name: "Entrance" }));
  await openMenu();
  await click(page.getByRole("switch", { name: "Bloom and nebulae" }));

  const world = raid({ drone: { upgrades: ["field"] }, enemies: { sentry: { hull: 9 } } });
  world.call("inspect.spawn_enemy", { enemy: "sentry", x: 0, y: -230 });
  while (world.call("raid").hull === 60) world.call("step", { ticks: 1 });
  world.call("step", { ticks: 4 });
  await play(world);
  await mouse.move(640, 200);
  await mouse.down();
  await see(page.getByRole("group", { name: "Kills" }).getByText("1"));
  await mouse.up();
  await keyboard.down("d");
  for (const key of ["r", "e", "Space"]) await keyboard.press(key);
  await frame(page);
  await keyboard.press("p");
  await keyboard.up("d");

  const played = await exported();
  const drone = played.call("raid");
  assert.deepEqual([drone.kills, drone.repair_kits, drone.hull], [1, 0, 60]);
  assert.ok(drone.x > 50 && drone.dash_wait > 0 && drone.ability_wait > 0);
  assert.ok(Math.abs(drone.aim + Math.PI / 2) < 0.2 && !drone.marks.includes("firing"));
  assert.ok(played.call("raid_things").some(({ kind }) => kind === "field"));
});

test("a card is taken by its key, and the black market is declined", async () => {
  const world = await load(raidUntil(raid(STURDY), ({ phase }) => phase === "choosing"));
  const cards = region(page, "Offer").locator("article");
  await keyboard.press("Escape");
  await see(cards);
  assert.deepEqual(
    await cards.locator("h2").allTextContents(),
    world.call("raid_offer").map(({ label }) => label),
  );
  assert.equal(
    await region(page, "Floor map").locator("circle").count(),
    world.call("raid_rooms").length,
  );
  await keyboard.press("2");
  const held = (await exported()).call("upgrades").filter(({ held }) => held);
  assert.deepEqual(
    held.map(({ upgrade }) => upgrade),
    [world.call("raid_offer")[1].upgrade],
  );

  await load(raidUntil(world, ({ phase }) => phase === "shopping"));
  await keyboard.press("x");
  const { phase, credits } = (await exported()).call("raid");
  assert.deepEqual([phase, credits], ["exploring", world.call("raid").credits]);
});

test("getting out pays once, shards buy an unlock, and a damaged profile is left alone", async () => {
  const world = raid(STURDY);
  raidUntil(world, () => world.call("raid_things").some(({ kind }) => kind === "airlock"));
  world.call("inspect.place_drone", { x: 0, y: 110 });
  const getOut = async (payment) => {
    await play(world);
    await hold("w", outcome.getByText(payment));
  };
  await getOut("The drone got out");
  await click(enabled(outcome, "Unlock Deflector"));
  await see(outcome.getByText("Unlocked"));
  await press(outcome, "Back to the ship");
  const played = await exported();
  const paid = await totals();
  assert.deepEqual(
    [paid.won, paid.shards, paid.unlocks],
    [1, played.call("raid_log")[0].shards - 60, ["deflector"]],
  );
  assert.ok(!played.call("upgrades").find(({ upgrade }) => upgrade === "deflector").locked);

  await getOut("this raid has paid before");
  assert.equal(await stored(), paid.profile);

  const damaged = await stored(paid.profile.slice(0, -12));
  await press(outcome, "Raid another");
  await press(page, "Abandon");
  await see(outcome.getByText(/damaged.*left as it is/));
  assert.equal(await stored(), damaged);
  await press(outcome, "Erase it");
  await see(outcome.getByText("Lost: 1."));
  await press(outcome, "Back to the ship");
});

test("a click boards a derelict", async () => {
  const rules = {
    raids: { start_inside: false },
    discovery: { enabled: false },
    tethers: { enabled: false },
  };
  const world = engine.create({ seed: "andromeda", preset: "raid", rules });
  const derelict = world
    .call("stars")
    .flatMap(({ id }) => world.call("inspect.objects", { system: id }))
    .find(({ kind }) => kind === "derelict");
  placeBy(world, derelict).call("step", { ticks: 1 });
  await play(world);
  await keyboard.press("3");
  await frame(page);
  await mouse.click(640 - (derelict.radius + 150) * 0.11, 360);
  await see(region(page, "Floor map"));
  await see(button(page, "×1").and(page.locator("[aria-pressed=true]")));
  assert.equal((await exported()).call("raid").derelict, derelict.id);
});

test("a raid on a relay is flown, and pays the browser's profile", async (t) => {
  const relay = await host(t, "--preset", "raid");
  await page.goto(new URL(`?relay=${relay.address}`, page.url()).href);
  await (await see(page.getByLabel("Your name"))).fill("Ada");
  await press(page, "Join");
  await see(page.getByRole("heading", { name: "Entrance" }));
  const before = await totals();
  await keyboard.press("s");
  await keyboard.press("ArrowLeft");
  await keyboard.press("e");
  await press(page, "Abandon");
  await see(outcome.getByText(`Lost: ${before.lost + 1}.`));
  assert.equal((await totals()).lost, before.lost + 1);
  const given = relay.commands().map(({ method }) => method);
  for (const method of ["drone_move", "drone_aim", "drone_fire", "drone_ability", "abandon_raid"])
    assert.ok(given.includes(method), method);
});
