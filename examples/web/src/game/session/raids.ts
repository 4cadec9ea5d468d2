// Which derelicts are spent, and a raid's events as lines of the log.
import type { WorldEvent } from "../../engine";
import { count, credits } from "../format";
import type { Line } from "./news";
import type { Session } from "./session";

export const isRaided = ({ views }: Session, id: number): boolean =>
  views.list("raid_log").some(({ derelict }) => derelict === id);

export function raidLine({ atlas }: Session, event: WorldEvent): Line | undefined {
  switch (event.kind) {
    case "raid_started":
      return ["The drone is aboard"];
    case "room_cleared":
      return ["The room is clear", "good"];
    case "locker_opened": {
      const key = event.key ? `Key ${event.key}, a` : "A";
      return [`${key} data fragment, a repair kit and ${credits(event.credits)}`, "good"];
    }
    case "upgrade_taken":
      return [`Fitted ${atlas.label("upgrades", event.upgrade)}`, "good"];
    case "drone_repaired":
      return [`Mended ${count(event.hull)} of the hull`, "good"];
    default:
      return undefined;
  }
}
