// Events as lines of the ship's log.
import type { WorldEvent } from "../../engine";
import { count, credits, duration, plural, signed, words } from "../format";
import { EMOTES, playerOf } from "./company";
import { fightLine } from "./fight-news";
import { shipName } from "./fleet";
import { frontierLine } from "./frontier-news";
import { raidLine } from "./raids";
import type { Session } from "./session";

export type Tone = "plain" | "good" | "bad";
export type Line = [text: string, tone?: Tone];

function hazardLine(session: Session, event: WorldEvent & { kind: "hazard" }): Line {
  if (event.hazard === "delay")
    return [`Held up in the lane for ${duration(session.seconds(event.lost))}`, "bad"];
  if (event.hazard === "cargo_lost") return [`Raided: ${plural(event.lost, "unit")} lost`, "bad"];
  return ["Ambushed in the lane", "bad"];
}

function voyageLine(session: Session, event: WorldEvent): Line | undefined {
  const { atlas } = session;
  switch (event.kind) {
    case "discovered":
      return [`Discovered ${session.body(event.object)?.name ?? "something"}`, "good"];
    case "docked":
      return [`Docked at ${session.body(event.target)?.name ?? "a port"}`];
    case "entered_system":
      return [`Arrived in ${atlas.systemName(event.system)}`];
    case "system_surveyed":
      return [`${atlas.systemName(event.system)} is fully surveyed`, "good"];
    case "bought":
    case "sold": {
      const goods = `${count(event.amount)} ${atlas.label("goods", event.good)}`;
      return [`${words(event.kind)} ${goods} for ${credits(event.total)}`];
    }
    case "refined":
      return [`Refined ${count(event.amount)} ${atlas.label("goods", event.good)}`];
    case "hold_full":
      return ["The mineral hold is full"];
    case "research_done":
      return [`Researched ${atlas.label("research", event.node)}`, "good"];
    case "build_done":
      return [`Built ${atlas.label("builds", event.build)}`, "good"];
    case "objective_done":
      return [`Objective complete: ${atlas.label("objectives", event.objective)}`, "good"];
    case "standing_changed":
      return [`Your standing is now ${signed(event.standing)}`];
    case "route_plotted":
    case "route_replotted":
      return [`Route to ${atlas.systemName(event.destination)}: ${plural(event.jumps, "jump")}`];
    case "player_joined":
      return [`${playerOf(session, event.player).name} joined`];
    case "emoted":
      return [`${playerOf(session, event.player).name}: ${EMOTES[event.emote]}`];
    case "lane_news":
      return ["News of a change to a lane"];
    case "hazard":
      return hazardLine(session, event);
    case "damaged":
      // A fight's blows are too many to list, and the gauges show them.
      return event.attacker ? undefined : [`The ship took ${count(event.damage)} damage`, "bad"];
    case "unreachable":
      return ["The autopilot found no way there", "bad"];
    case "order_failed":
      return [`Order given up: ${words(event.status)}`, "bad"];
    case "travel_ended":
      return event.status === "ok" ? undefined : [`Travel ended: ${words(event.status)}`, "bad"];
    default:
      return undefined;
  }
}

/** Names the ship, if it is another of the player's. Nothing for what the screen already shows. */
export function lineFor(session: Session, event: WorldEvent): Line | undefined {
  const line =
    voyageLine(session, event) ??
    frontierLine(session, event) ??
    fightLine(session, event) ??
    raidLine(session, event);
  if (!line || !("ship" in event) || session.concernsHelm(event)) return line;
  const isOwn = session.views.list("fleet").some(({ id }) => id === event.ship);
  return isOwn ? [`${shipName(session, event.ship)}: ${line[0]}`, line[1]] : line;
}
