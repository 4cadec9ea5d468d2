// Plays the built game by clicks in headless Chromium, with the native program as the oracle.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { native, orrery } from "../engine/harness.ts";
import { FRAME_MS, button, click, frame, press, region, see, startBrowser } from "./harness.ts";

const SEED = "<img src=x onerror=console.error('ran')>";
const NAME = "<img src=x onerror=1>";
/** Keys and tethers would put the first jump a quarter of an hour away. */
const RULES = {
  keys: { enabled: false },
  tethers: { enabled: false },
  hazards: { enabled: false },
  goods: { ore: { label: NAME } },
  names: { gate: NAME },
};
const MIDDLE = { x: 640, y: 360 };

const folder = mkdtempSync(join(tmpdir(), "orrery-"));
const browser = await startBrowser();
const page = await browser.open();
const compass = region(page, "Compass");
const gate = button(compass, /^Jump/);
const port = button(compass.getByRole("listitem").filter({ hasNotText: "No market" }), /^Dock/);
const menu = region(page, "Menu");

const status = (text) => see(page.getByRole("banner").getByText(text));
const logged = (text) => see(page.getByRole("log").getByText(text));
const shown = async (name) =>
  Number((await page.getByRole("group", { name }).innerText()).match(/[\d,]+/)[0].replace(",", ""));
const shownTick = async () =>
  Number((await menu.innerText()).match(/Tick\s+([\d,]+)/)[1].replace(",", ""));
const shownHash = () => menu.locator("code").innerText();
const nativeAnswer = (save, ...call) => native(["--load", save], [call])[0].result;

function file(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function choose(label, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles(path);
}

async function download(label) {
  const [sent] = await Promise.all([page.waitForEvent("download"), press(menu, label)]);
  await sent.saveAs(join(folder, sent.suggestedFilename()));
  return join(folder, sent.suggestedFilename());
}

/** Follows signals until the compass has a certain button. */
async function discover(wanted) {
  const signals = compass.getByRole("button", { name: /^Follow/ });
  while (!(await wanted.count())) {
    await click(signals.first());
    await status("At rest");
  }
}

let stopped = false;

/** Each step goes on from the one before, so a failure skips the rest. */
function step(name, play) {
  it(name, async (context) => {
    if (stopped) return context.skip();
    stopped = true;
    await play().finally(() => assert.deepEqual(browser.errors, []));
    stopped = false;
  });
}

describe("a game in the browser", () => {
  let hash;
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  step("previews a seed, which stays text", async () => {
    await (await see(page.getByLabel("Seed"))).fill(SEED);
    await see(page.locator("q", { hasText: SEED }));
    const [{ result: galaxy }] = native(["--seed", SEED], [["galaxy"]]);
    await see(page.getByRole("heading", { name: galaxy.name }));
    assert.equal(await page.locator("img").count(), 0);
  });

  step("starts, and tells a new player what to do", async () => {
    await choose("Use a rules file", file("open.json", JSON.stringify(RULES)));
    await see(page.getByText("With the rules in open.json"));
    await press(page, "New game");
    await see(region(page, "Guide").getByText("Click anywhere in space"));
  });

  step("says why a button is disabled, in the library's words", async () => {
    const [{ error }] = native(["--seed", SEED], [["start_research", { node: "tether_3" }]]);
    await press(page, "Research");
    const start = button(page.getByRole("article", { name: "Tether level 3" }), "Start");
    assert.ok(await start.isDisabled());
    await start.hover();
    await see(page.getByRole("tooltip").getByText(error.message));
    await press(page, "Close the panel");
  });

  step("flies to a click, and discovers a gate", async () => {
    await press(page, "×16");
    await page.mouse.click(MIDDLE.x + 330, MIDDLE.y);
    await see(compass.getByText(/^3\.\dk$/));
    await status("At rest");
    await discover(gate);
    await logged(new RegExp(`^Discovered .* ${NAME}$`));
  });

  step("docks, buys, jumps and sells", async () => {
    await click(port);
    await press(region(page, "Market"), `Buy ${NAME}`);
    await logged(`Bought 100 ${NAME}`);
    const left = await shown("Credits");
    assert.ok(left < 5000);
    await click(gate);
    await logged(/^Arrived in/);
    await discover(port);
    await click(port);
    await press(region(page, "Market"), `Sell ${NAME}`);
    await logged(`Sold 100 ${NAME}`);
    assert.equal(await shown("Cargo"), 0);
    assert.ok((await shown("Credits")) > left);
    assert.equal(await page.locator("img").count(), 0);
  });

  step("runs at each speed", async () => {
    await press(page, "Menu");
    const [{ result: clock }] = native([], [["clock"]]);
    for (const speed of [16, 4, 1, 0]) {
      await press(page, speed ? `×${speed}` : "Pause");
      const before = await shownTick();
      for (let i = 0; i < 5; i++) await frame(page);
      const due = (5 * FRAME_MS * speed * clock.ticks_per_second) / 1000;
      assert.ok(Math.abs((await shownTick()) - before - due) <= Math.sign(speed), `×${speed}`);
    }
  });

  step("has the hash that the same seed and commands give natively", async () => {
    hash = await shownHash();
    const journal = await download("Export a replay");
    assert.equal(JSON.parse(readFileSync(journal, "utf8").split("\n")[1]).create.seed, SEED);
    assert.equal(JSON.parse(orrery("replay", journal, "--json")).state_hash, hash);
  });

  step("saves, and continues after a reload", async () => {
    await press(menu, "Save to Slot 1");
    await see(page.getByText("Saved to Slot 1"));
    await page.reload();
    await see(page.getByText(SEED));
    await press(page, "Continue");
    await press(page, "Menu");
    assert.equal(await shownHash(), hash);
    await see(menu.getByText(SEED, { exact: true }));
    assert.equal(await page.locator("img").count(), 0);
  });

  step("exports a save that opens natively, and refuses a damaged one", async () => {
    const save = await download("Export this game");
    assert.equal(nativeAnswer(save, "hash").state_hash, hash);
    const bytes = readFileSync(save);
    bytes[bytes.length >> 1] ^= 1;
    await choose("Import a save", file("damaged.orr", bytes));
    await see(page.getByRole("alert").getByText(/damaged\.orr could not be loaded: .*checksum/));
    assert.equal(await shownHash(), hash);
  });

  const nativeSave = join(folder, "native.orr");

  step("imports a native save", async () => {
    orrery(..."run --seed andromeda --preset trader --ticks 900 --save".split(" "), nativeSave);
    await choose("Import a save", nativeSave);
    await see(page.getByText("Loaded native.orr"));
    await press(page, "Menu");
    assert.equal(await shownHash(), nativeAnswer(nativeSave, "hash").state_hash);
  });

  step("opens a cloud's branch tree from the map", async () => {
    const { trader } = nativeAnswer(nativeSave, "smears").find(
      ({ mass, start, end }) => mass >= 0.5 && start > 0.2 && end < 0.8,
    );
    const { name } = nativeAnswer(nativeSave, "contacts").find(
      (contact) => contact.trader === trader,
    );
    await press(page, "Traders");
    await press(page, `Branches: ${name}`);
    await press(page, "Show on the map");
    await press(page, "Close the panel");
    await page.mouse.move(MIDDLE.x, MIDDLE.y);
    await see(page.getByRole("tooltip").getByText("Click for its branch tree"));
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await see(page.getByRole("list", { name: "Branch tree" }).getByText("Safe").first());
  });

  step("fills the other panels from the library's views", async () => {
    const lists = [
      ["Builds", "builds"],
      ["Standing", "factions"],
      ["Objectives", "objectives"],
    ];
    for (const [panel, catalog] of lists) {
      await press(page, panel);
      const { label } = nativeAnswer(nativeSave, "content", { catalog }).at(-1);
      await see(region(page, panel).getByText(label));
    }
  });

  step("hands the ship to a scripted pilot", async () => {
    await press(page, "Cargo");
    await see(region(page, "Cargo").getByText("The hold is empty"));
    await click(page.getByRole("switch", { name: "Scripted pilot" }));
    await press(page, "×16");
    await see(button(region(page, "Cargo"), "Sell all"));
  });
});
