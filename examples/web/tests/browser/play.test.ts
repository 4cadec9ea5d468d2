// Plays the built game by clicks in headless Chromium, with the native program as the oracle.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { native, orrery } from "../engine/harness.ts";
import { button, press, region, startBrowser } from "./harness.ts";

const SEED = "<img src=x onerror=console.error('ran')>";
/** Keys and tethers would put the first jump a quarter of an hour away. */
const RULES = {
  keys: { enabled: false },
  tethers: { enabled: false },
  hazards: { enabled: false },
};
const MIDDLE = { x: 640, y: 360 };

const folder = mkdtempSync(join(tmpdir(), "orrery-"));
const browser = await startBrowser();
const page = await browser.open();
const compass = region(page, "Compass");
const gate = button(compass, /^Jump/);
const port = button(compass.getByRole("listitem").filter({ hasNotText: "No market" }), /^Dock/);
const menu = region(page, "Menu");

const status = (text) => page.getByRole("banner").getByText(text).waitFor();
const logged = (text) =>
  page.getByRole("log").getByText(text).last().waitFor({ state: "attached" });
const shown = async (name) =>
  Number((await page.getByRole("group", { name }).innerText()).match(/[\d,]+/)[0].replace(",", ""));
const shownHash = () => menu.locator("code").innerText();
const nativeAnswer = (save, method) => native(["--load", save], [[method]])[0].result;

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
    const left = await signals.count();
    await signals.first().click();
    await signals.nth(left - 1).waitFor({ state: "detached" });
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
    await page.getByLabel("Seed").fill(SEED);
    await page.locator("q", { hasText: SEED }).waitFor();
    const [{ result: galaxy }] = native(["--seed", SEED], [["galaxy"]]);
    await page.getByRole("heading", { name: galaxy.name }).waitFor();
    assert.equal(await page.locator("img").count(), 0);
  });

  step("starts, and tells a new player what to do", async () => {
    await choose("Use a rules file", file("open.json", JSON.stringify(RULES)));
    await page.getByText("With the rules in open.json").waitFor();
    await press(page, "New game");
    await region(page, "Guide").getByText("Click anywhere in space").waitFor();
  });

  step("says why a button is disabled, in the library's words", async () => {
    const [{ error }] = native(["--seed", SEED], [["start_research", { node: "tether_3" }]]);
    await press(page, "Research");
    const start = button(page.getByRole("article", { name: "Tether level 3" }), "Start");
    assert.ok(await start.isDisabled());
    await start.hover();
    await page.getByRole("tooltip").getByText(error.message).waitFor();
    await press(page, "Close the panel");
  });

  step("flies to a click, and discovers a gate", async () => {
    await press(page, "×16");
    await page.mouse.click(MIDDLE.x + 330, MIDDLE.y);
    await compass.getByText(/^3\.\dk$/).waitFor();
    await status("At rest");
    await discover(gate);
    await logged(/^Discovered .* Gate/);
  });

  step("docks, buys, jumps and sells", async () => {
    await port.click();
    await press(region(page, "Market"), "Buy Ore");
    await logged(/^Bought 100 Ore/);
    const left = await shown("Credits");
    assert.ok(left < 5000);
    await gate.click();
    await logged(/^Arrived in/);
    await discover(port);
    await port.click();
    await press(region(page, "Market"), "Sell Ore");
    await logged(/^Sold 100 Ore/);
    assert.equal(await shown("Cargo"), 0);
    assert.ok((await shown("Credits")) > left);
  });

  step("has the hash that the same seed and commands give natively", async () => {
    await press(page, "Pause");
    await press(page, "Menu");
    hash = await shownHash();
    const journal = await download("Export a replay");
    assert.equal(JSON.parse(readFileSync(journal, "utf8").split("\n")[1]).create.seed, SEED);
    assert.equal(JSON.parse(orrery("replay", journal, "--json")).state_hash, hash);
  });

  step("saves, and continues after a reload", async () => {
    await press(menu, "Save to Slot 1");
    await page.getByText("Saved to Slot 1").waitFor();
    await page.reload();
    await page.getByText(SEED).waitFor();
    await press(page, "Continue");
    await press(page, "Menu");
    assert.equal(await shownHash(), hash);
    await menu.getByText(SEED, { exact: true }).waitFor();
    assert.equal(await page.locator("img").count(), 0);
  });

  step("exports a save that opens natively, and refuses a damaged one", async () => {
    const save = await download("Export this game");
    assert.equal(nativeAnswer(save, "hash").state_hash, hash);
    const bytes = readFileSync(save);
    bytes[bytes.length >> 1] ^= 1;
    await choose("Import a save", file("damaged.orr", bytes));
    await page
      .getByRole("alert")
      .getByText(/damaged\.orr could not be loaded: .*checksum/)
      .waitFor();
    assert.equal(await shownHash(), hash);
  });

  const nativeSave = join(folder, "native.orr");

  step("imports a native save", async () => {
    orrery(
      "run",
      "--seed",
      "andromeda",
      "--preset",
      "trader",
      "--ticks",
      "900",
      "--save",
      nativeSave,
    );
    await choose("Import a save", nativeSave);
    await page.getByText("Loaded native.orr").waitFor();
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
    await page.getByRole("tooltip").getByText("Click for its branch tree").waitFor();
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await page.getByRole("list", { name: "Branch tree" }).getByText("Cargo lost").first().waitFor();
  });

  step("hands the ship to a scripted pilot", async () => {
    await page.getByRole("switch", { name: "Scripted pilot" }).click();
    await press(page, "×16");
    await logged(/^Bought/);
  });

  step("shows each of the other panels", async () => {
    for (const name of ["Cargo", "Builds", "Standing", "Objectives"]) {
      await press(page, name);
      await region(page, name).getByRole("heading", { name, exact: true }).waitFor();
    }
  });
});
