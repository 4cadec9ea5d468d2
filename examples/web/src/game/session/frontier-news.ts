// The log's lines for folds, gates, the workshop and fleets.
import type { WorldEvent } from "../../engine";
import { count, credits, plural, words } from "../format";
import { faultNames } from "./gates";
import type { Line } from "./news";
import type { Session } from "./session";

export function frontierLine({ atlas }: Session, event: WorldEvent): Line | undefined {
  switch (event.kind) {
    case "fold_started":
      return [`Charging to fold to ${atlas.systemName(event.to)}`];
    case "fold_cancelled":
      return ["The fold was cut short, and its energy lost", "bad"];
    case "repair_stopped":
      return ["Work on the gate was left off", "bad"];
    case "ore_delivered": {
      const rest = event.missing ? `needs ${count(event.missing)} more` : "has all that it needs";
      return [`Delivered ${count(event.amount)} ore: the gate ${rest}`, "good"];
    }
    case "gate_woken":
      return ["Handshake complete: the gate is awake", "good"];
    case "gate_news":
      return [`A gate in ${atlas.systemName(event.system)} is now ${event.state}`];
    case "gate_tested":
      return event.faults.length
        ? [`Test failed: ${faultNames(event.faults)}`, "bad"]
        : ["The gate passed its test", "good"];
    case "switch_thrown":
      return ["The master switch is thrown", "good"];
    case "switch_held":
      return ["The master switch is being held"];
    case "switch_released":
      return ["The master switch was let go"];
    case "switch_reset":
      return ["The master switch is reset, and its gates are dead again", "bad"];
    case "ship_joined":
      return ["Joined the fleet", "good"];
    case "fitted":
      return [`Fitted ${atlas.label("modules", event.module)} for ${credits(event.total)}`];
    case "unfitted":
      return [`Sold ${atlas.label("modules", event.module)} for ${credits(event.total)}`];
    case "minerals_delivered":
      return [`Handed ${plural(event.minerals, "mineral")} to the flagship`];
    case "standing_order_ended":
      if (event.status === "cancelled") return undefined;
      return event.status === "ok"
        ? ["Standing order done", "good"]
        : [`Standing order ended: ${words(event.status)}`, "bad"];
    default:
      return undefined;
  }
}
