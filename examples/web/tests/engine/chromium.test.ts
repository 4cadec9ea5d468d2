// The wrapper in a real browser, against the native library.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createServer } from "vite";
import { launchChromium, native } from "./harness.ts";

const PLAY = [["set_pilot", { pilot: "auto" }], ["step", { ticks: 4000 }], ["hash"]];

async function openPage(t) {
  const server = await createServer({
    configFile: false,
    logLevel: "error",
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, ws: false, watch: null },
  });
  t.after(() => server.close());
  await server.listen();
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}src/engine/index.ts`); // any page of that origin
  return page;
}

test("Chromium plays the same game, and its saves move both ways", async (t) => {
  const [, , first, saved, , , second] = native(
    ["--seed", "browser"],
    [...PLAY, ["save"], ...PLAY],
  );
  const page = await openPage(t);
  const [fresh, resumed] = await page.evaluate(
    async ([calls, save]) => {
      const engine = await (await import(location.href)).loadEngine();
      return [engine.create({ seed: "browser" }), engine.load(Uint8Array.from(save))].map(
        (world) => ({
          hash: calls.map(([method, params]) => world.call(method, params)).at(-1),
          save: [...world.save()],
        }),
      );
    },
    [PLAY, [...Buffer.from(saved.result.save, "base64")]],
  );
  assert.deepEqual([fresh.hash, resumed.hash], [first.result, second.result]);
  const returned = native(
    [],
    [["load", { save: Buffer.from(fresh.save).toString("base64") }], ...PLAY],
  );
  assert.deepEqual(returned.at(-1).result, second.result);
});
