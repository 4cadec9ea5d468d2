// Two pages of the built game in one relay's world, with a plain client as the witness.
import assert from "node:assert/strict";
import { test } from "node:test";
import { call, host, seat } from "../relay/harness.ts";
import { click, enabled, frame, press, region, see, startBrowser } from "./harness.ts";

const NAME = "<img src=x onerror=console.error('ran')>";

async function join(page, name) {
  await (await see(page.getByLabel("Your name"))).fill(name);
  await press(page, "Join");
  await see(page.getByRole("banner"));
}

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
  const browser = await startBrowser();
  t.after(browser.close);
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
});
