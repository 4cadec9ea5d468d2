// A field of the order form that names a system, and something in it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Object as Body, Ship } from "../../../engine";
import type { Game } from "../../game";
import { distance } from "../../render/plane";
import { useGame } from "../../ui/context";
import { Choice } from "../../ui/widgets";

const MOST_VISITED = 60;

/** The ship's system, the star that is chosen on the map, its neighbours, and the nearest visited. */
function systemsFor({ session: { views, atlas }, map }: Game, { system }: Ship): number[] {
  const here = atlas.star(system);
  const visited = views
    .list("visits")
    .toSorted((a, b) => distance(a, here) - distance(b, here))
    .slice(0, MOST_VISITED);
  const neighbours = views.list("chart", { system }).flatMap(({ a, b }) => [a, b]);
  return [system, map.chosen, ...neighbours, ...visited.map((visit) => visit.system)];
}

/**
 * Gives the object or 0, the field, and the system. Without `accepts` it asks for a system alone.
 * `none` is what to call choosing no object, where that will do.
 */
export function usePlace(
  label: string,
  ship: Ship,
  accepts?: (body: Body) => boolean,
  none?: string,
): [object: number, field: JSX.Element, system: number] {
  const game = useGame();
  const { views, atlas } = game.session;
  const [system, setSystem] = useState(ship.system);
  const [picked, pick] = useState(0);
  const systems = [...new Set([...systemsFor(game, ship), system])].filter(Boolean);
  const bodies = accepts ? views.list("objects", { system }).filter(accepts) : [];
  const options = bodies.map(({ id, name }): [number, string] => [id, name]);
  if (none) options.unshift([0, none]);
  const [object] = options.find(([id]) => id === picked) ?? options.at(0) ?? [0];
  const field = (
    <div class="row place" role="group" aria-label={label}>
      <span class="muted">{label}</span>
      <Choice
        label="System"
        options={systems.map((id) => [id, atlas.systemName(id)])}
        value={system}
        onChange={setSystem}
      />
      {accepts && <Choice label="Place" options={options} value={object} onChange={pick} />}
    </div>
  );
  return [object, field, system];
}
