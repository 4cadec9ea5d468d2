// Two pages of the built game in one relay's world, with a plain client as the witness.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";
import { call, host, seat } from "../relay/harness.ts";
import { click, frame, press, region, see, startBrowser } from "./harness.ts";
import * as scenes from "./scenes.ts";

const NAME = "<img src=x onerror=console.error('ran')>";

const browser = await startBrowser();
after(browser.close);

async function join(page, name) {
  await (await see(page.getByLabel("Your name"))).fill(name);
  await press(page, "Join");
  await see(page.getByRole("banner"));
}

/** A command's button is grey until the relay has checked it. */
const enabled = (within, name) => within.getByRole("button", { name, disabled: false }).first();
const logged = (page, text) => see(page.getByRole("log").getByText(text));
const roster = async (page) =>
  (await region(page, "Players").getByRole("row").allInnerTexts()).map((row) =>
    row.replace(/\s+/g, " ").replace("You", "Here").trim(),
  );

test("two pages share a world, and a player comes back to their ship", async (t) => {
  const relay = await host(
    t,
    "--preset",
    "trader",
    "--set",
    "ship.stats.boost_speed=5000",
    "--set",
    "ship.stats.thrust=20000",
  );
  const open = () => browser.open(0.1, `?relay=${relay.address}`);
  const [ada, bo] = await Promise.all([open(), open()]);

  await join(ada, NAME);
  await press(ada, "Players");
  await press(ada, "Crab");
  await click(enabled(region(ada, "Compass"), /^Dock/));
  await see(region(ada, "Players").getByRole("cell", { name: "Crab" }));
  await join(bo, "Bo");
  await press(bo, "Players");
  await logged(ada, "Bo joined");
  await click(enabled(bo, "Follow me!"));
  await Promise.all([ada, bo].map((page) => logged(page, "Bo: Follow me!")));
  for (const page of [ada, bo])
    assert.deepEqual((await roster(page)).slice(1), [`${NAME} Crab Here`, "Bo Dart Here"]);

  const dock = await (await see(ada.getByRole("banner").getByText(/^Docked at/))).innerText();
  const witness = await seat(relay);
  assert.deepEqual(
    (await call(witness, "companions")).map(({ docked }) => docked),
    [true, false],
  );

  // Every screen works from answers that come late.
  for (const tab of await ada.getByRole("navigation").getByRole("button").all()) {
    await tab.dispatchEvent("click");
    await frame(ada);
  }
  await see(region(ada, "Menu").getByText("The relay keeps this world."));
  assert.equal(await ada.getByRole("group", { name: "Speed" }).count(), 0);

  await relay.stop("SIGKILL");
  await relay.restart("--port", new URL(relay.address).port);
  const back = await seat(relay, { token: witness.token });
  await call(back, "set_name", { name: "Cy" });
  await see(region(bo, "Players").getByText("Cy", { exact: true }));

  await ada.reload();
  await join(ada, NAME);
  await see(ada.getByRole("banner").getByText(dock));
  assert.equal((await call(back, "players")).length, 3);
  assert.deepEqual(browser.errors, []);
  await Promise.all([ada.close(), bo.close()]);
});

test("the workshop, the fleet and the scanner work through a relay", async (t) => {
  const scene = scenes.restoration({ combat: { enabled: true, hostiles: false } });
  const gate = scenes.brokenGate(scene, 2);
  scenes.placeBy(scene, gate).call("inspect.give_ship", { template: "scout" });
  scene.call("inspect.add_player");
  const [, , { id: partner }] = scene.call("inspect.ships");
  scenes.placeBy(scene, gate, 100, partner);
  scene.call("inspect.spawn_hostiles", {
    doctrine: "watchers",
    x: gate.x + 900,
    y: gate.y,
    ships: 1,
  });
  const folder = mkdtempSync(joinPath(tmpdir(), "orrery-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(joinPath(folder, "scene.orr"), scene.save());
  const relay = await host(t, "--load", joinPath(folder, "scene.orr"));
  const page = await browser.open(0.1, `?relay=${relay.address}`);
  await join(page, "Ada");
  const other = await seat(relay, { name: NAME });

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
  await see(region(page, "Scanner").getByText(NAME));
  await press(page, /^Unknown ship/);
  await click(enabled(page, "Hail"));
  await see(enabled(page, "Buy: Prices"));

  await press(page, "Fleet");
  await press(page, "New order");
  await click(enabled(page, "Give the order"));
  await see(page.getByText("Escorts Flagship"));
  await page.keyboard.press("n");
  await see(region(page, "Aboard").getByText("Scout 1"));
  await click(enabled(region(page, "Compass"), /^Mine/));
  await see(page.getByRole("banner").getByText(/^Flying to|^Mining/));
  const { params } = relay.commands().find(({ method }) => method === "mine");
  assert.equal(params.ship, scene.call("fleet")[1].id);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(browser.errors, []);
});
