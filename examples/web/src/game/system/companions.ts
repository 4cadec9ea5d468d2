// The other players' flagships with their names, and everybody's latest emote.
import type { WorldEvent } from "../../engine";
import { palette } from "../render/palette";
import { type Point, shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import { EMOTES, hueColor, playerOf } from "../session/company";
import type { Session } from "../session/session";
import { drawHull, shipSize } from "./ships";

const EMOTE_SECONDS = 3.5;

export class Companions {
  private readonly emotes = new Map<number, { text: string; until: number }>();

  constructor(private readonly session: Session) {}

  hear(event: WorldEvent, time: number): void {
    if (event.kind === "emoted")
      this.emotes.set(event.player, { text: EMOTES[event.emote], until: time + EMOTE_SECONDS });
  }

  /** `own` is where the player's ship is on the screen. */
  draw(frame: Frame, own: Point): void {
    const { session } = this;
    const size = shipSize(frame, session.ship);
    const ahead = session.seconds(session.fraction - 1);
    this.drawEmote(frame, session.player, shifted(own, 0, -size - 16));
    for (const ship of session.views.list("companions")) {
      const at = frame.camera.toScreen(shifted(ship, ship.vx * ahead, ship.vy * ahead));
      if (!frame.camera.sees(at, 60)) continue;
      const owner = playerOf(session, ship.player);
      drawHull(frame, at, ship.heading, size, owner);
      this.drawEmote(frame, ship.player, shifted(at, 0, -size - 16));
      frame.painter.labels.add(owner.name, shifted(at, 0, size + 16), hueColor(owner.hue));
    }
  }

  private drawEmote({ painter, time }: Frame, player: number, at: Point): void {
    const emote = this.emotes.get(player);
    if (emote && time < emote.until) painter.labels.add(emote.text, at, palette.white);
  }
}
