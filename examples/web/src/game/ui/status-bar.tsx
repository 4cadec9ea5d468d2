// The ship at a glance, the clock, and who flies.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PilotKind } from "../../engine";
import { count, words } from "../format";
import { activity } from "../session/fleet";
import { isInVoid } from "../session/space";
import { useSession } from "./context";
import { Vitals } from "./vitals";
import { Meter, Segments, Switch } from "./widgets";

const PILOTS: PilotKind[] = ["auto", "explorer", "merchant", "fighter", "raider"];

export function Gauge({
  label,
  value,
  most,
}: {
  label: string;
  value: number;
  most: number;
}): JSX.Element {
  return (
    <div class="gauge" role="group" aria-label={label}>
      <small>{label}</small>
      <span>
        {count(value)} <small>/ {count(most)}</small>
      </span>
      <Meter label={`${label} level`} share={value / most} />
    </div>
  );
}

export function PilotSwitch(): JSX.Element {
  const session = useSession();
  const [kind, setKind] = useState(PILOTS[0]);
  const on = session.pilot !== "none";
  function choose(chosen: PilotKind): void {
    setKind(chosen);
    if (on) session.pilot = chosen;
  }
  return (
    <div class="row">
      <Switch label="Scripted pilot" on={on} toggle={() => (session.pilot = on ? "none" : kind)} />
      <select
        aria-label="Pilot's strategy"
        value={kind}
        onInput={(event) => choose(PILOTS[event.currentTarget.selectedIndex])}
      >
        {PILOTS.map((pilot) => (
          <option key={pilot} value={pilot}>
            {words(pilot)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function SpeedChoice(): JSX.Element {
  const session = useSession();
  return (
    <Segments
      label="Speed"
      options={session.speeds.map((speed) => [speed, speed ? `×${speed}` : "Pause"])}
      value={session.speed}
      onChange={(speed) => (session.speed = speed)}
    />
  );
}

export function StatusBar(): JSX.Element {
  const session = useSession();
  const { ship, atlas, views } = session;
  const { tick, ticks_per_day: day } = views.read("clock");
  return (
    <header class="status">
      <div class="place">
        <h1>
          {isInVoid(session) && "Void near "}
          {atlas.systemName(ship.system)}
        </h1>
        <small>{activity(session, ship)}</small>
      </div>
      <div class="gauge credits" role="group" aria-label="Credits">
        <small>Credits</small>
        <span>{count(ship.credits)}</span>
      </div>
      {atlas.has("economy") && <Gauge label="Cargo" value={ship.cargo} most={ship.cargo_hold} />}
      <Gauge label="Minerals" value={ship.minerals} most={ship.mineral_hold} />
      <Vitals />
      <span class="spacer" />
      {session.host && <PilotSwitch />}
      <div class="gauge day">
        <span>Day {count(session.day)}</span>
        <Meter label="Time of day" share={(tick % day) / day} />
      </div>
      {session.host && <SpeedChoice />}
    </header>
  );
}
