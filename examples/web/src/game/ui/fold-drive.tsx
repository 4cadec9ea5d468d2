// The fold drive on the map: whether it is ready, and the stars that it reaches.
import type { JSX } from "preact";
import { count } from "../format";
import { useGame } from "./context";
import { Choice, Switch } from "./widgets";

export function FoldDrive(): JSX.Element | null {
  const { session, map } = useGame();
  const { views, atlas } = session;
  const drive = views.find("fold_drive");
  if (!drive?.built) return null;
  const targets = views
    .list("fold_targets")
    .toSorted((a, b) => a.distance - b.distance)
    .map(({ system, visited }): [number, string] => [
      system,
      atlas.systemName(system) + (visited ? "" : " (unvisited)"),
    ]);
  return (
    <>
      <div class="row">
        <Switch label="Fold range" on={map.folds} toggle={() => (map.folds = !map.folds)} />
        <span class="grow" />
        <small class={drive.ready ? "good" : "warm"}>
          {drive.ready
            ? "Ready"
            : `${count(Math.floor(drive.capacitor))} of ${count(drive.energy)} energy`}
        </small>
      </div>
      <Choice
        label="In range"
        options={[[0, "Choose a star…"], ...targets]}
        value={0}
        onChange={(system) => system && map.showSystem(system)}
      />
    </>
  );
}
