// Saves, settings, the controls, and what identifies this game.
import type { JSX } from "preact";
import { count } from "../format";
import { FLYING_KEYS } from "../raid/controls";
import { settings } from "../settings";
import { Button } from "../ui/button";
import { useApp, useGame } from "../ui/context";
import { Facts, Switch } from "../ui/widgets";
import { Saves } from "./saves";

const CONTROLS = {
  "Click, drag, scroll": "Fly or choose, pan, zoom",
  "W A S D, Shift": "Steer by hand, boost",
  M: "Galaxy map, and back",
  C: "Centre on the ship",
  N: "Take the helm of your next ship",
  "T, H": "Choose the next contact, hail it",
  "F, X": "Fire at it, cease fire",
  Esc: "Close the panel",
};
const RAID_CONTROLS = {
  ...FLYING_KEYS,
  "E, R": "Shockwave, repair",
  "1, 2, 3, X": "Take a card, decline the market",
  "P, Esc": "Pause, close the panel",
};
const TIME_CONTROLS = { "P, 1, 2, 3": "Pause, ×1, ×4, ×16" };

export function Menu(): JSX.Element {
  const app = useApp();
  const { raid, session } = useGame();
  const { tick, host, speed } = session;
  // A hash reads the whole world, which is too much for every refresh of a large one.
  const hash =
    host && (speed ? "Pause to see it" : <code>{host.world.call("hash").state_hash}</code>);
  return (
    <>
      <h2>Menu</h2>
      <h3>Saves</h3>
      {host ? <Saves host={host} /> : <p class="muted">The relay keeps this world.</p>}
      <h3>This game</h3>
      <Facts of={{ Seed: host?.seed, Tick: count(tick), "State hash": hash }} />
      <h3>Controls</h3>
      <Facts of={raid ? RAID_CONTROLS : { ...CONTROLS, ...(host && TIME_CONTROLS) }} />
      <div class="row wrap">
        <Switch label="Guide" on={settings.get("guide")} toggle={() => settings.toggle("guide")} />
        <Switch
          label="Bloom and nebulae"
          on={settings.get("glow")}
          toggle={() => settings.toggle("glow")}
        />
        <span class="grow" />
        <Button onClick={() => app.quit()}>{host ? "Save and quit" : "Leave"}</Button>
      </div>
    </>
  );
}
