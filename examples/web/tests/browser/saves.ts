// Puts a world into a page and takes it out again, by the Menu's own buttons.
import { readFileSync } from "node:fs";
import { engine } from "../engine/harness.ts";
import { button, press, region, see } from "./harness.ts";

export function savesOf(page) {
  const menu = region(page, "Menu");
  let loads = 0;

  async function openMenu() {
    if (!(await menu.count())) await press(page, "Menu");
  }

  /** It starts paused. */
  async function load(world) {
    const name = `scene-${++loads}.orr`;
    await openMenu();
    await menu
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "", buffer: Buffer.from(world.save()) });
    await see(page.getByText(`Loaded ${name}`));
    return world;
  }

  async function exported() {
    await openMenu();
    const [sent] = await Promise.all([
      page.waitForEvent("download"),
      button(menu, "Export this game").click(),
    ]);
    return engine.load(readFileSync(await sent.path()));
  }

  return { openMenu, load, exported };
}
