// The player's ships, and what each is doing, in words.
import type { Ship, StandingOrder } from "../../engine";
import { credits, words } from "../format";
import type { Session } from "./session";

/** A fleet ship keeps its place in the fleet for life, so that place is its number. */
export function shipName({ views, atlas, flagship }: Session, id: number): string {
  if (id === flagship.id) return "Flagship";
  const fleet = views.list("fleet");
  const place = fleet.findIndex((ship) => ship.id === id);
  return place < 0 ? "A ship" : `${atlas.label("ship_templates", fleet[place].model)} ${place}`;
}

export const afloat = ({ views }: Session): Ship[] =>
  views.list("fleet").filter(({ state }) => state !== "destroyed");

export const orderOf = ({ views }: Session, id: number): StandingOrder | undefined =>
  views.list("standing_orders").find(({ ship }) => ship === id);

export function activity(session: Session, { state, system, docked, target, to }: Ship): string {
  const place = (id: number): string => session.body(id, system)?.name ?? "an undiscovered place";
  switch (state) {
    case "docked":
      return `Docked at ${place(docked)}`;
    case "crossing":
      return `Crossing to ${session.atlas.systemName(to)}`;
    case "fold_charging":
    case "folding_in":
      return `Folding to ${session.atlas.systemName(to)}`;
    case "autopilot":
      return target ? `Flying to ${place(target)}` : "Flying";
    case "resting":
      return "At rest";
    default:
      return words(state);
  }
}

export function describeOrder(session: Session, order: StandingOrder): string {
  const place = (id: number, system: number): string =>
    id === system ? session.atlas.systemName(id) : session.placeName(id, system);
  if (order.kind === "escort") return `Escorts ${shipName(session, order.target)}`;
  const target = place(order.target, order.target_system);
  const destination = order.destination && place(order.destination, order.destination_system);
  const limit = order.max_price ? `, at up to ${credits(order.max_price)}` : "";
  switch (order.kind) {
    case "mine_and_deliver":
      return `Mines ${target} for ${destination}`;
    case "haul":
      return `Hauls ${session.atlas.label("goods", order.good)} from ${target} to ${destination}${limit}`;
    case "keep_watch":
      return `Keeps watch at ${target}`;
    case "repair_gate":
      return `Repairs ${target}${destination ? `, with ore from ${destination}${limit}` : ""}`;
    case "travel":
      return `Travels to ${target}`;
  }
}
