// The log's lines for hails, scans and fights.
import type { Answer, DataDeal, WorldEvent } from "../../engine";
import { count, credits, duration, plural } from "../format";
import { playerOf } from "./company";
import { contactName } from "./contacts";
import type { Line } from "./news";
import type { Session } from "./session";

const ANSWERS: Record<Answer, string> = {
  silence: "gives no answer",
  greeting: "sends a greeting",
  demand: "demands cargo",
  offer: "offers a trade",
};

const DEALS: Record<DataDeal, string> = {
  buy_markets: "Bought market data",
  buy_charts: "Bought charts",
  sell_charts: "Sold charts",
};

function reading({ scanner, reading }: WorldEvent & { kind: "scanned" }): string {
  if (!scanner) return "unknown";
  return scanner === "hold"
    ? `a hold worth ${credits(reading)}`
    : `${count(reading)} damage a second`;
}

export function fightLine(session: Session, event: WorldEvent): Line | undefined {
  switch (event.kind) {
    case "hailed":
    case "answered": {
      const tone = event.answer === "demand" ? "bad" : "plain";
      return [`${contactName(session, event.other)} ${ANSWERS[event.answer]}`, tone];
    }
    case "scanned":
      return [`The scan reads ${reading(event)}`];
    case "paid_off":
      return [`Paid them off with ${plural(event.amount, "unit")} of cargo`];
    case "data_traded":
      return [`${DEALS[event.deal]} for ${credits(event.total)}`, "good"];
    case "engaged":
      return [`${contactName(session, event.leader)} opens fire`, "bad"];
    case "hit":
      return event.disabled === "hull"
        ? undefined
        : [`Disabled the target's ${event.disabled}`, "good"];
    case "disabled":
      return [
        `The ${event.part} are out for ${duration(session.secondsUntil(event.until))}`,
        "bad",
      ];
    case "grappled":
      return ["Caught in a grapple", "bad"];
    case "captured":
      return ["Captured", "bad"];
    case "destroyed":
      return ["Ship lost", "bad"];
    case "wrecked":
      return ["A ship was destroyed"];
    case "attack_reported": {
      const { name } = playerOf(session, event.player);
      return [`${name} attacked a trader in ${session.atlas.systemName(event.system)}`, "bad"];
    }
    default:
      return undefined;
  }
}
