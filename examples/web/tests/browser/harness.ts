// Serves the built game on loopback, and opens it in headless Chromium.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Locator, type Page, chromium } from "playwright-core";
import { preview } from "vite";

/** Waits end on conditions, so this only bounds a failure on a very slow machine. */
const PATIENCE_MS = 60_000;

export async function startBrowser() {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const server = await preview({ root, logLevel: "silent", preview: { port: 0 } });
  /** All that a page has logged as an error, or thrown. */
  const errors: string[] = [];

  /** A new visitor, with nothing saved. Pixels are drawn in software, so by default there are few. */
  async function open(deviceScaleFactor = 0.25): Promise<Page> {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor,
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(server.resolvedUrls.local[0]);
    return page;
  }

  return { open, errors, close: () => Promise.all([browser.close(), server.close()]) };
}

export const region = (page: Page, name: string): Locator =>
  page.getByRole("region", { name, exact: true });

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true }).first();

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  button(within, name).click();
