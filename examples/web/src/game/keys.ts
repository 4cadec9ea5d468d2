// The keyboard: shortcuts, and flying by hand.
import type { Command } from "../engine";
import type { App } from "./app";
import type { Game } from "./game";
import type { Point } from "./render/plane";
import { command } from "./session/orders";
import { SPEEDS } from "./session/session";

const [UP, DOWN, LEFT, RIGHT] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const STEERING: Record<string, Point> = {
  KeyW: UP,
  ArrowUp: UP,
  KeyS: DOWN,
  ArrowDown: DOWN,
  KeyA: LEFT,
  ArrowLeft: LEFT,
  KeyD: RIGHT,
  ArrowRight: RIGHT,
};

const atContact =
  (order: (target: number, game: Game) => Command) =>
  (game: Game): void =>
    game.contact
      ? game.fly(order(game.contact, game))
      : game.tell("Press T, or click a ship, to choose a target.", "plain");

const SHORTCUTS: Record<string, (game: Game) => void> = {
  m: (game) => (game.scene = game.scene === game.map ? game.system : game.map),
  c: (game) => (game.scene.camera.following = true),
  p: ({ session }) => (session.speed = session.speed ? 0 : 1),
  "1": ({ session }) => (session.speed = SPEEDS[1]),
  "2": ({ session }) => (session.speed = SPEEDS[2]),
  "3": ({ session }) => (session.speed = SPEEDS[3]),
  "+": (game) => game.scene.camera.zoom(1.4),
  "=": (game) => game.scene.camera.zoom(1.4), // the same key, without Shift
  "-": (game) => game.scene.camera.zoom(1 / 1.4),
  n: (game) => game.boardNext(),
  t: (game) => game.selectNext(),
  f: atContact((target, { aim }) => command("attack", { target, aim })),
  h: atContact((target) => command("hail", { target })),
  x: (game) => game.fly(command("cease_fire")),
  escape: (game) => (game.panel = undefined),
};

/** The rest are for a ship, and raid/controls.ts has the drone's. */
const IN_A_RAID = ["p", "escape"];

function steer(game: Game, held: Set<string>, boost: boolean): void {
  const sum = (axis: "x" | "y"): number =>
    [...held].reduce((total, code) => total + STEERING[code][axis], 0);
  const [x, y] = [sum("x"), sum("y")];
  const heading = Math.atan2(y, x);
  game.fly(x || y ? command("steer", { heading, throttle: 1, boost }) : command("brake"));
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input:not([type=checkbox]), select");

export function listenToKeys(app: App): void {
  const held = new Set<string>();
  addEventListener("keydown", (event) => {
    const { game } = app;
    if (!game || isTyping(event) || event.repeat || event.ctrlKey || event.metaKey) return;
    if (game.raid && !IN_A_RAID.includes(event.key.toLowerCase())) return;
    const steers = event.code in STEERING && game.scene === game.system;
    if (steers) held.add(event.code);
    else SHORTCUTS[event.key.toLowerCase()]?.(game);
    if (steers || (held.size && event.key === "Shift")) steer(game, held, event.shiftKey);
  });
  addEventListener("keyup", ({ code, key, shiftKey }) => {
    const changed = held.delete(code) || (held.size > 0 && key === "Shift");
    if (changed && app.game && !app.game.raid) steer(app.game, held, shiftKey);
  });
  addEventListener("blur", () => {
    if (held.size) app.game?.fly(command("brake"));
    held.clear();
  });
}
