// What stands between the ship and its loss, and the energy that it holds.
import type { JSX } from "preact";
import { count } from "../format";
import type { Session } from "../session/session";
import { useSession } from "./context";
import { Meter } from "./widgets";

type Vital = [name: string, left: number, most: number];

function vitalsOf({ ship, views }: Session): Vital[] {
  const [arms, drive] = [views.find("arms"), views.find("fold_drive")];
  const vitals: Vital[] = [["Hull", ship.hull, ship.max_hull]];
  if (arms) vitals.push(["Armour", arms.armour, arms.max_armour]);
  vitals.push(["Shields", ship.shields, ship.max_shields]);
  if (arms) vitals.push(["Capacitor", arms.capacitor, arms.max_capacitor]);
  else if (drive?.built) vitals.push(["Capacitor", drive.capacitor, drive.energy]);
  return vitals.filter(([, , most]) => most);
}

export function Vitals(): JSX.Element {
  return (
    <div class="vitals">
      {vitalsOf(useSession()).map(([name, left, most]) => (
        <div key={name} class={`gauge ${name.toLowerCase()}`} role="group" aria-label={name}>
          <small>{name}</small>
          <span class={name === "Hull" && left < most / 3 ? "bad" : ""}>{count(left)}</span>
          <Meter label={`${name} level`} share={left / most} />
        </div>
      ))}
    </div>
  );
}
