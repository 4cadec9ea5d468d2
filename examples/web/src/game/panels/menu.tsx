// Saves, settings, the controls, and what identifies this game.
import type { JSX } from "preact";
import { count } from "../format";
import { settings } from "../settings";
import { Button } from "../ui/button";
import { useApp, useSession } from "../ui/context";
import { Facts, Switch } from "../ui/widgets";
import { Saves } from "./saves";

const CONTROLS = {
  "Click, drag, scroll": "Fly or choose, pan, zoom",
  "W A S D, Shift": "Steer by hand, boost",
  M: "Galaxy map, and back",
  C: "Centre on the ship",
  Esc: "Close the panel",
  "P, 1, 2, 3": "Pause, ×1, ×4, ×16",
};

export function Menu(): JSX.Element {
  const app = useApp();
  const { seed, views, world, speed } = useSession();
  // A hash reads the whole world, which is too much for every refresh of a large one.
  const hash = speed ? "Pause to see it" : <code>{world.call("hash").state_hash}</code>;
  return (
    <>
      <h2>Menu</h2>
      <h3>Saves</h3>
      <Saves />
      <h3>This game</h3>
      <Facts of={{ Seed: seed, Tick: count(views.read("clock").tick), "State hash": hash }} />
      <h3>Controls</h3>
      <Facts of={CONTROLS} />
      <div class="row wrap">
        <Switch label="Guide" on={settings.get("guide")} toggle={() => settings.toggle("guide")} />
        <Switch
          label="Bloom and nebulae"
          on={settings.get("glow")}
          toggle={() => settings.toggle("glow")}
        />
        <span class="grow" />
        <Button onClick={() => app.quit()}>Save and quit</Button>
      </div>
    </>
  );
}
