import type { JSX } from "preact";
import type { Objective } from "../../engine";
import { count } from "../format";
import { Button } from "../ui/button";
import { useGame } from "../ui/context";
import { Meter } from "../ui/widgets";

function Card({ objective }: { objective: Objective }): JSX.Element {
  const { session, map } = useGame();
  const {
    label,
    description,
    state,
    reached,
    goal,
    optional,
    system,
    waits_for: first,
  } = objective;
  return (
    <article class={`task ${state}`} aria-label={label}>
      <h4>
        {label} {optional && <b class="tag">Optional</b>}
      </h4>
      <p class="muted">{description}</p>
      <Meter label="Progress" share={state === "done" ? 1 : reached / goal} />
      <div class="row wrap">
        <small class="grow">
          {state === "done" ? "Done" : `${count(reached)} of ${count(goal)}`}
        </small>
        {system > 0 && <Button onClick={() => map.showSystem(system)}>Show on the map</Button>}
        {first && <p class="why">First: {session.atlas.label("objectives", first)}.</p>}
      </div>
    </article>
  );
}

export function Objectives(): JSX.Element {
  const { views } = useGame().session;
  return (
    <>
      <h2>Objectives</h2>
      <p class="muted">
        {views.read("career").won ? "You have won, and may play on." : "Complete them to win."}
      </p>
      {views.list("objectives").map((row) => (
        <Card key={row.objective} objective={row} />
      ))}
    </>
  );
}
