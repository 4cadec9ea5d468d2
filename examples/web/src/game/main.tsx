// Starts the library and the canvas, and runs the loop: advance the world, draw it, show the panels.
import "@fontsource-variable/exo-2";
import { render } from "preact";
import { loadEngine } from "../engine";
import { App } from "./app";
import { messageOf } from "./format";
import { listenToKeys } from "./keys";
import { unlessPending } from "./link/link";
import { listenToDrone } from "./raid/input";
import { Stage } from "./render/stage";
import { AUTOSAVE } from "./session/saves";
import { settings } from "./settings";
import { Page } from "./ui/page";
import "./styles/index.css";

/** Panels are read and not watched, so they needn't keep up with the canvas. */
const PANEL_MS = 200;
const AUTOSAVE_MS = 30_000;

const root = document.getElementById("panels") as HTMLElement;

function fail(error: unknown): void {
  render(
    <p class="curtain" role="alert">
      Orrery has stopped: {messageOf(error)}
    </p>,
    root,
  );
  console.error(error);
}

function run(app: App): void {
  let lastFrame: number | undefined;
  let panelsDue = 0;

  function frame(now: number): void {
    const happened = unlessPending(() => app.game?.advance((now - (lastFrame ?? now)) / 1000));
    lastFrame = now;
    const preview = typeof app.preview === "string" ? undefined : app.preview;
    unlessPending(() =>
      app.stage.draw(app.game?.shown ?? preview, now / 1000, settings.get("glow")),
    );
    if (happened || now >= panelsDue) {
      render(<Page app={app} />, root);
      panelsDue = now + PANEL_MS;
    }
    schedule();
  }

  function schedule(): void {
    new Promise(requestAnimationFrame).then(frame).catch(fail);
  }

  for (const input of ["click", "input", "keydown", "pointermove"])
    addEventListener(input, () => (panelsDue = 0));
  setInterval(() => app.game?.session.speed && app.save(AUTOSAVE), AUTOSAVE_MS);
  document.addEventListener("visibilitychange", () => document.hidden && app.save(AUTOSAVE));
  listenToDrone(app);
  listenToKeys(app);
  schedule();
}

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
Promise.all([loadEngine(), Stage.create(canvas)])
  .then(([engine, stage]) => run(new App(engine, stage)))
  .catch(fail);
