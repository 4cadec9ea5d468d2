// Passes the keyboard and the mouse to the drone, while a raid is under way.
import type { App } from "../app";
import { isTyping } from "../keys";

export function listenToDrone(app: App): void {
  const isOnRoom = ({ target }: Event): boolean =>
    target instanceof HTMLCanvasElement && app.game?.raid !== undefined;
  addEventListener("keydown", (event) => {
    const { game } = app;
    if (!game?.raid || isTyping(event) || event.ctrlKey || event.metaKey) return;
    // Space must not press the button that has the focus as well.
    if (event.repeat ? event.code === "Space" : game.controls.press(event.code))
      event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => app.game?.controls.release(code));
  addEventListener("pointermove", ({ x, y }) => app.game && (app.game.controls.pointer = { x, y }));
  addEventListener(
    "mousedown",
    (event) => isOnRoom(event) && app.game?.controls.press(`Mouse${event.button}`),
  );
  addEventListener("mouseup", ({ button }) => app.game?.controls.release(`Mouse${button}`));
  addEventListener("contextmenu", (event) => isOnRoom(event) && event.preventDefault());
  addEventListener("blur", () => app.game?.controls.releaseAll());
}
