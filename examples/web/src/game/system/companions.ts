// The other players' ships with their names, and everybody's latest emote.
import type { Blip, Companion, WorldEvent } from "../../engine";
import { palette } from "../render/palette";
import { type Point, shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import { EMOTES, hueColor, playerOf } from "../session/company";
import { blipName } from "../session/contacts";
import type { Session } from "../session/session";
import { coasted, drawHull, shipSize } from "./ships";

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
    this.drawEmote(frame, session.player, shifted(own, 0, -size - 16));
    for (const blip of session.views.list("in_sight", { system: session.ship.system })) {
      if (blip.kind !== "player") continue;
      const { ship, age } = this.freshest(blip);
      const at = frame.camera.toScreen(coasted(ship, age - session.lag));
      if (!frame.camera.sees(at, 60)) continue;
      const owner = playerOf(session, blip.player);
      drawHull(frame, at, ship.heading, size, owner);
      frame.hotspots.add(at, size, "contact", blip.id);
      if (!blip.model) this.drawEmote(frame, blip.player, shifted(at, 0, -size - 16));
      const name = blip.model ? blipName(blip) : owner.name;
      frame.painter.labels.add(name, shifted(at, 0, size + 16), hueColor(owner.hue));
    }
  }

  /** In a crowd a relay sends blips seldom, and the flagships' short rows often. `age` is in seconds. */
  private freshest(blip: Blip): { ship: Blip | Companion; age: number } {
    const { session } = this;
    const companion =
      !blip.model &&
      blip.system === session.flagship.system &&
      session.views.list("companions").find(({ player }) => player === blip.player);
    return companion
      ? { ship: companion, age: 0 }
      : { ship: blip, age: -session.secondsUntil(blip.tick) };
  }

  private drawEmote({ painter, time }: Frame, player: number, at: Point): void {
    const emote = this.emotes.get(player);
    if (emote && time < emote.until) painter.labels.add(emote.text, at, palette.white);
  }
}
