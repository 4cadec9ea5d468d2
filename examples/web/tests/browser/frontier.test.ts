// Plays the frontier's screens in headless Chromium. Each test loads a scene as a save, and reads
// what it did from the save that the page exports.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { call, host, seat } from "../relay/harness.ts";
import { button, click, enabled, frame, press, region, see, startBrowser } from "./harness.ts";
import { savesOf } from "./saves.ts";
import * as scenes from "./scenes.ts";

const { EMBER, HAVEN, MAW } = scenes;
const MIDDLE = { x: 640, y: 360 };
/** Screen pixels a px, until a player zooms. */
const SCALE = 0.11;
const MARKUP = "<img src=x onerror=console.error('ran')>";

const browser = await startBrowser();
const page = await browser.open(0.1);
const [menu, alerts, scanner, tabs] = [
  ...["Menu", "Alerts", "Scanner"].map((name) => region(page, name)),
  page.getByRole("navigation"),
];

const { openMenu, load, exported } = savesOf(page);

after(browser.close);
afterEach(() => assert.deepEqual(browser.errors, []));

const card = (name) => page.getByRole("article", { name, exact: true });
const logged = (text) => see(page.getByRole("log").getByText(text));
const status = (text) => see(page.getByRole("banner").getByText(text));
const tip = (text) => see(page.getByRole("tooltip").getByText(text));

async function type(...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await frame(page);
}

async function pick(within, name, label) {
  await (await see(within.getByLabel(name, { exact: true }))).selectOption({ label });
  await frame(page);
}

/** Where a place is on the screen, while the camera follows a ship. */
const onScreen = ({ x, y }, ship, scale = SCALE): [number, number] => [
  MIDDLE.x + (x - ship.x) * scale,
  MIDDLE.y + (y - ship.y) * scale,
];

test("the tutorial is chosen at the start, and won by the guide's buttons", async () => {
  await press(page, "Restoration");
  await see(page.getByText("5 systems and 8 lanes"));
  await press(page, "Tutorial");
  await press(page, "New game");
  await openMenu();
  await click(menu.getByRole("switch", { name: "Bloom and nebulae" }));
  await type("3");
  const guide = region(page, "Guide");
  const current = guide.locator("[aria-current=step]");
  for (const [step, order] of [
    ["Research", "Research the drive"],
    ["Build", "Dock at Hearth"],
    ["Build", "Start the build"],
    ["Fold", "Fold"],
    ["Wake", "Make the handshake"],
  ]) {
    await see(button(guide, order));
    assert.equal(await current.innerText(), step);
    await press(guide, order);
  }
  await see(alerts.getByText("Handshake"));
  await press(page.getByRole("dialog", { name: "You have won" }), "Play on");
  const world = await exported();
  assert.ok(world.call("career").won);
  assert.equal(world.call("inspect.gates", { system: MAW })[0].state, "operational");
});

test("a dead gate says why, and the map folds past it to a black hole", async () => {
  const scene = scenes.withFoldDrive(scenes.sandbox());
  const gate = scenes.objectIn(scene, EMBER, ({ to }) => to === MAW);
  await load(scenes.placeBy(scene, gate, 900));
  await page.mouse.click(...onScreen(gate, scene.call("ship")));
  await see(
    page
      .getByRole("alert")
      .getByText(new RegExp(scene.check("jump", { target: gate.id }).refusal.message, "i")),
  );
  await see(card(gate.name).getByText("Far end dormant"));

  await type("m");
  await pick(page, "In range", "The Maw (unvisited)");
  await press(region(page, "Chosen system"), "Fold");
  await see(alerts.getByText("Folding to The Maw"));
  assert.match(await page.getByRole("group", { name: "Capacitor" }).innerText(), /\s0$/);
  await type("m", "Escape", "3");
  await logged("Arrived in The Maw");
  await status("At rest");
  const landed = (await exported()).call("ship");
  await type("Escape", "-");
  await page.mouse.move(...onScreen({ x: 0, y: 0 }, landed, SCALE / 1.4));
  await tip("Black hole");
  await page.mouse.down();
  await page.mouse.up();
  await see(alerts.getByText("In a gravity well"));
  const world = await exported();
  const [ship, [maw]] = [world.call("ship"), world.call("systems", { system: MAW })];
  assert.equal(ship.system, MAW);
  assert.ok(Math.hypot(ship.x, ship.y) < maw.well);
});

test("a ship in the void crosses to the star that is chosen on the map", async () => {
  const scene = scenes.sandbox();
  scene.call("inspect.place_ship", { x: -99_000, y: -59_000 });
  await load(scene);
  await status("Void near Haven");
  await type("m");
  await page.getByRole("searchbox").fill("Ember");
  await type("Enter");
  await press(page, "Cross the void");
  await type("m", "3");
  await status("Void near Ember");
  assert.equal((await exported()).call("ship").system, EMBER);
});

test("a drifting cluster is clicked where it is now", async () => {
  const scene = scenes.sandbox();
  scene.call("step", { ticks: 300 });
  const cluster = scenes.objectIn(scene, HAVEN, ({ kind }) => kind === "asteroids");
  await load(scenes.placeBy(scene, cluster, 700));
  await page.mouse.click(...onScreen(cluster, scene.call("ship")));
  assert.equal((await exported()).call("ship").target, cluster.id);
});

test("ships are bought, fitted, watched and flown", async () => {
  await load(scenes.dockAtHome(scenes.sandbox({ ship_templates: { scout: { label: MARKUP } } })));
  await press(tabs, "Fleet");
  await press(page, "Shipyard");
  await press(page, `Buy: ${MARKUP}`);
  await type("n");
  await press(page, "Fitting");
  await press(page, "Fit: Cargo pod");
  await press(page, "Fit: Sensor array");
  await press(page, "Sell: Cargo pod");
  await see(page.getByText(`${MARKUP} 1: 1 of 2 slots`));
  await page.mouse.click(MIDDLE.x, MIDDLE.y - 200);
  await press(page, "Ships");
  await press(card("Flagship"), "Watch");
  await page.mouse.click(MIDDLE.x, MIDDLE.y - 200);
  await see(page.getByRole("alert").getByText("only watching Flagship"));
  assert.equal(await page.locator("img").count(), 0);

  const world = await exported();
  const [flagship, scout] = world.call("fleet");
  assert.deepEqual([flagship.state, scout.state], ["docked", "autopilot"]);
  assert.deepEqual(world.call("fitted_modules", { ship: scout.id }), [
    { slot: 1, module: "sensor_array" },
  ]);
  assert.deepEqual(world.call("fitted_modules"), []);
});

test("every standing order is given and listed, and one is cancelled", async () => {
  const scene = scenes.restoration();
  const ships = Array.from(
    { length: 7 },
    () => scene.call("inspect.give_ship", { model: "miner" }).ship,
  );
  scene.call("escort", { ship: ships[6] });
  await load(scene);
  await press(tabs, "Fleet");
  const orders = [
    ["Escort", "", "", "Escorts Flagship"],
    ["Mine and deliver", "", "", /^Mines Keystone Asteroids 1 for Anvil$/],
    ["Haul", "Sell at", "Aurora", "Hauls Ore from Anvil to Kiln (Aurora)"],
    ["Keep watch", "Watch", "Vesper", "Keeps watch at Vesper"],
    ["Repair gate", "Gate", "Boreal", "Repairs Aurora Gate (Boreal)"],
    ["Travel", "Go to", "Meridian", "Travels to Meridian"],
  ];
  for (const [index, [order, field, system, listing]] of orders.entries()) {
    const berth = card(`Miner ${index + 1}`);
    await press(berth, "New order");
    await pick(berth, "Order", order);
    if (field) await pick(berth.getByRole("group", { name: field }), "System", system);
    await press(berth, "Give the order");
    await see(berth.getByText(listing));
  }
  await press(card("Miner 7"), "Cancel order");
  assert.deepEqual(
    (await exported())
      .call("standing_orders")
      .map(({ ship, kind, target_system, destination_system }) => [
        ship,
        kind,
        destination_system || target_system,
      ]),
    [
      [ships[0], "escort", 0],
      [ships[1], "mine_and_deliver", 1],
      [ships[2], "haul", 3],
      [ships[3], "keep_watch", 5],
      [ships[4], "repair_gate", 2],
      [ships[5], "travel", 4],
    ],
  );
});

test("a pirate is scanned by tiers and paid off, and leaves a record that ages", async () => {
  const scene = scenes.ambush("pirates", ["cargo_scanner"], 1400, 1);
  scene.call("step", { ticks: 100, until: ["contact_gained"] });
  await load(scene);
  const [raider] = scene.call("warships");
  await page.mouse.click(...onScreen(raider, scene.call("ship")));
  const report = await (await see(card("Chosen contact"))).innerText();
  assert.match(report, /Pirates\s+Hold\s+Empty\s+With a battle scanner you would see more/);
  await press(scanner, "Scan hold");
  await logged("The scan reads a hold worth 0 cr");
  await press(alerts, "Pay 10 units");
  const world = await exported();
  assert.equal(world.call("ship").cargo, 30);

  world.call("inspect.place_ship", { system: EMBER, x: 0, y: 3000 });
  world.call("step", { ticks: 1500 });
  await load(world);
  await press(tabs, "Scanner");
  await press(scanner.getByRole("list", { name: "Last known" }), /Raider.*minutes ago · Haven/);
  await see(card("Chosen contact").getByText("3 min ago, in Haven"));
  await press(scanner, "Show on the map");
  await see(region(page, "Chosen system").getByText("Seen minutes ago"));
});

test("watchers read unknown, and trade when they are hailed", async () => {
  const scene = await load(scenes.ambush("watchers", ["battle_scanner"], 1500, 1));
  await type("t", "h");
  await see(card("Chosen contact").getByText("Unknown", { exact: true }));
  await press(card("Answer"), "Sell: Your charts");
  await press(scanner, "Battle scan");
  await logged("The scan reads unknown");
  await type("1");
  await see(alerts.getByText("Flagship is under attack"));
  assert.equal((await exported()).call("ship").credits, scene.call("ship").credits + 150);
});

test("a ship fires where it aims, and ceases", async () => {
  const scene = await load(
    scenes.ambush("pirates", ["lance", "battle_scanner", "shield_generator"], 1200, 1),
  );
  await type("t");
  await press(scanner, "Engines");
  await type("f", "1");
  await logged("Disabled the target's engines");
  await type("p");
  await press(alerts, "Cease fire");
  const world = await exported();
  const raider = world.call("inspect.warship", { warship: scene.call("warships")[0].id });
  assert.ok(raider.engines_disabled_until);
  assert.equal(world.call("arms").target, 0);
});

test("a disabled engine and a grapple count down", async () => {
  const scene = scenes.ambush("optimizers", ["armour_plating"], 1800, 3);
  for (const [event, title, deadline] of [
    ["disabled", "Engines disabled", "engines_disabled_until"],
    ["grappled", "Grappled", "capture_tick"],
  ]) {
    scene.call("step", { ticks: 3000, until: [event] });
    await load(scene);
    const left = Math.ceil((scene.call("arms")[deadline] - scene.call("clock").tick) / 10);
    assert.match(await alerts.innerText(), new RegExp(`${title}\\D+${left} s`));
  }
  const { hull } = scene.call("arms");
  assert.match(
    await page.getByRole("group", { name: "Hull" }).innerText(),
    new RegExp(`\\s${Math.round(hull)}$`),
  );
  assert.match(await page.getByRole("group", { name: "Armour" }).innerText(), /\s0$/);
});

test("a gate gets its ore, names its faults, and passes once they are mended", async () => {
  const scene = scenes.restoration();
  const gate = scenes.brokenGate(scene, 2);
  scenes.placeBy(scene, gate).call("inspect.give_cargo", { good: "ore", amount: 60 });
  await load(scene);
  await type("3");
  await press(region(page, "Compass"), `Deliver: ${gate.name}`);
  await logged("Delivered 60 ore");
  const bench = await see(card(gate.name));
  const set = (group, setting) =>
    click(bench.getByRole("group", { name: group }).getByRole("button").nth(setting));
  const [core, ...rest] = scene.call("inspect.assembly", { gate: gate.id });
  const balance = rest.find(({ kind }) => kind === "balance");

  await set("Seat the core", (core.answer + 1) % 4);
  await set("Set the balance", balance.answer ? 0 : 10);
  await press(bench, "Test the gate");
  assert.deepEqual(
    (await bench.getByRole("list", { name: "Faults" }).getByRole("listitem").allInnerTexts()).map(
      (line) => line.split(".")[0],
    ),
    ["Incomplete", "Misaligned", balance.answer ? "Too light" : "Too heavy"],
  );
  await set("Seat the core", core.answer);
  await set("Set the balance", balance.answer);
  for (const { kind, part, answer } of rest.slice(0, 6))
    await set(`${kind === "connect" ? "Lead" : "Clamp"} ${part}`, answer);
  await press(bench, "Test the gate");
  await see(button(bench, "Wake"));
  assert.equal((await exported()).call("gates").find(({ id }) => id === gate.id).state, "dormant");
});

test("the master switch is thrown, and then held to reset it", async () => {
  const scene = scenes.mendAllGates(scenes.restoration({ master_switch: { cooldown: 1 } }));
  const { site } = scene.call("master_switch");
  await load(
    scenes.placeBy(
      scene,
      scenes.objectIn(scene, 1, ({ id }) => id === site),
    ),
  );
  await press(region(page, "Compass"), "Dock: Switchyard");
  await type("3");
  await press(card("Master switch"), "Throw the switch");
  await press(page, "Play on");
  await type("3");
  await see(card("Master switch").getByText("Holding it for 5 s"));
  await press(card("Master switch"), "Hold to reset");
  await logged("The master switch is reset");
  const world = await exported();
  assert.ok(world.call("career").won);
  assert.equal(world.call("master_switch").gates_left, 4);
});

test("the workshop, the fleet and the scanner work through a relay", async (t) => {
  const scene = scenes.restoration({ combat: { enabled: true, hostiles: false } });
  const gate = scenes.brokenGate(scene, 2);
  scenes.placeBy(scene, gate).call("inspect.give_ship", { model: "scout" });
  scene.call("inspect.add_player");
  const [, , { id: partner }] = scene.call("inspect.ships");
  scenes.placeBy(scene, gate, 100, partner);
  scene.call("inspect.spawn_hostiles", {
    doctrine: "watchers",
    x: gate.x + 900,
    y: gate.y,
    ships: 1,
  });
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "scene.orr"), scene.save());
  const relay = await host(t, "--load", join(folder, "scene.orr"), "--save-every", "3600");
  await openMenu();
  await press(menu, "Save and quit");
  await click(page.getByText("Play with others"));
  await page.getByLabel("Relay's address").fill(relay.address);
  await page.getByLabel("Your name").fill("Ada");
  await click(enabled(page, "Join"));
  await status("Boreal");
  const other = await seat(relay, { name: MARKUP });

  await press(page, "Gates");
  await call(other, "assemble", { target: gate.id, stage: "balance", setting: 7 });
  await see(
    page
      .getByRole("group", { name: "Set the balance" })
      .getByRole("button", { name: "7", pressed: true }),
  );
  await press(page, "180°");
  await see(page.getByRole("button", { name: "180°", pressed: true }));
  assert.equal((await call(other, "assembly", { gate: gate.id }))[0].setting, 2);

  await press(page, "Scanner");
  await see(scanner.getByText(MARKUP));
  await press(page, /^Unknown ship/);
  await click(enabled(page, "Hail"));
  await see(enabled(page, "Buy: Prices"));

  await press(page, "Fleet");
  await press(page, "New order");
  await click(enabled(page, "Give the order"));
  await see(page.getByText("Escorts Flagship"));
  await type("n");
  await see(region(page, "Aboard").getByText("Scout 1"));
  await click(enabled(region(page, "Compass"), /^Mine/));
  await status(/^Flying to|^Mining/);
  const { params } = relay.commands().find(({ method }) => method === "mine");
  assert.equal(params.ship, scene.call("fleet")[1].id);
  assert.equal(await page.locator("img").count(), 0);
});
