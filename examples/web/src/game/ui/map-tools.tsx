// The map's search, layers and legend.
import type { JSX } from "preact";
import { words } from "../format";
import { palette } from "../render/palette";
import { Button } from "./button";
import { useGame } from "./context";
import { FoldDrive } from "./fold-drive";
import { Swatch, Switch } from "./widgets";

function Search(): JSX.Element {
  const { session, map, tell } = useGame();
  function find(name: string): void {
    const { count, columns } = session.world.table("systems").read();
    for (let row = 0; row < count; row++)
      if (columns.name(row).toLowerCase().startsWith(name.toLowerCase()))
        return map.showSystem(columns.id(row));
    tell(`No system's name starts with “${name}”.`, "bad");
  }
  return (
    <input
      type="search"
      aria-label="Find a system"
      placeholder="Find a system…"
      onKeyDown={({ key, currentTarget }) => key === "Enter" && find(currentTarget.value.trim())}
    />
  );
}

function Legend(): JSX.Element {
  const { atlas } = useGame().session;
  return (
    <ul class="legend">
      {atlas.catalog("archetypes").map(({ key, label }) => (
        <li key={key}>
          <Swatch color={atlas.starLook(key).color} /> {label}
        </li>
      ))}
      {atlas.has("clouds") && (
        <li class="wide">
          <Swatch color={palette.magenta} /> Where a trader may be
        </li>
      )}
      <li class="wide">
        <Swatch color={palette.cyan} /> The region that you have charted
      </li>
      {atlas.has("gates") &&
        (["dormant", "broken"] as const).map((state) => (
          <li key={state}>
            <i class={`ring ${state}`} /> {words(state)} gate
          </li>
        ))}
      <li class="wide">
        Safe <i class="danger-scale" /> dangerous lane
      </li>
    </ul>
  );
}

export function MapTools(): JSX.Element {
  const {
    session: { atlas },
    map,
  } = useGame();
  return (
    <section class="card map-tools" aria-label="Map">
      <h3>{atlas.galaxy.name}</h3>
      <Search />
      {atlas.has("economy") && (
        <label class="row">
          <span class="grow">Price range · its age</span>
          <select value={map.good} onInput={(event) => (map.good = event.currentTarget.value)}>
            <option value="">Hidden</option>
            {atlas.catalog("goods").map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="row even">
        <Switch
          label="Territories"
          on={map.territories}
          toggle={() => (map.territories = !map.territories)}
        />
        {atlas.has("clouds") && (
          <Switch label="Clouds" on={map.clouds} toggle={() => (map.clouds = !map.clouds)} />
        )}
      </div>
      <FoldDrive />
      <Legend />
      <div class="row even">
        <Button onClick={() => (map.camera.following = true)}>Centre</Button>
        <Button onClick={() => map.showAll()}>Show all</Button>
      </div>
    </section>
  );
}
