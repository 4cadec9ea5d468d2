// The players of a world, and how they show.
import { Color } from "pixi.js";
import type { Emote, Player } from "../../engine";
import type { Session } from "./session";

export const EMOTES: Record<Emote, string> = {
  wave: "Hello!",
  cheer: "Well done!",
  thanks: "Thanks!",
  laugh: "Ha ha!",
  follow: "Follow me!",
  help: "Help!",
};

export const hueColor = (hue: number): number => new Color({ h: hue, s: 100, l: 62 }).toNumber();

export const playerOf = ({ views }: Session, player: number): Player =>
  views.list("players")[player - 1] ?? { player, name: `Player ${player}`, shape: "dart", hue: 0 };
