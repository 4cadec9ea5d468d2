// Serves the built game on loopback, and opens it in headless Chromium. The page's clock moves only
// when a test asks for a frame, so a game goes the same way on a machine of any speed.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { type Locator, type Page } from "playwright-core";
import { preview } from "vite";
import { launchChromium } from "../engine/harness.ts";

/** Long enough that the panels are refreshed in each, and too short to count as a stall. */
export const FRAME_MS = 240;
/** Waits end on conditions, so this only bounds a failure. */
const PATIENCE_MS = 120_000;

export async function startBrowser() {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const browser = await launchChromium();
  const server = await preview({ root, logLevel: "silent", preview: { port: 0 } });
  /** All that a page has logged as an error, or thrown. */
  const errors: string[] = [];

  /** A new visitor, with nothing saved. Pixels are drawn in software, so by default there are few. */
  async function open(deviceScaleFactor = 0.25, query = ""): Promise<Page> {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor,
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(PATIENCE_MS); // it runs until then, and can't go back
    await page.goto(server.resolvedUrls.local[0] + query);
    return page;
  }

  return { open, errors, close: () => Promise.all([browser.close(), server.close()]) };
}

export const frame = (page: Page): Promise<void> => page.clock.fastForward(FRAME_MS);

/** Runs frames until something is on the page. */
export async function see(locator: Locator): Promise<Locator> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await locator.count())) {
    assert.ok(Date.now() < deadline, `never saw ${locator}`);
    await frame(locator.page());
  }
  return locator;
}

/** Clicks something once it is there, and runs the frame that shows what that did. */
export async function click(locator: Locator): Promise<void> {
  await (await see(locator)).click();
  await frame(locator.page());
}

export const region = (page: Page, name: string): Locator =>
  page.getByRole("region", { name, exact: true });

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true }).first();

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  click(button(within, name));

/** A command's button is grey until a relay has checked it. */
export const enabled = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, disabled: false }).first();
