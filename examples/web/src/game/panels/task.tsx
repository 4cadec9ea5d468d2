// A card for a research node or a build.
import type { ComponentChildren, JSX } from "preact";
import type { Build, Research } from "../../engine";
import { duration } from "../format";
import { useSession } from "../ui/context";
import { Meter } from "../ui/widgets";

interface Props {
  task: Research | Build;
  cost: string;
  style?: Record<string, number>;
  /** The buttons, which a finished task doesn't show. */
  children: ComponentChildren;
}

export function Task({ task, cost, style, children }: Props): JSX.Element {
  const session = useSession();
  const left = `${duration(session.secondsUntil(task.finish_tick))} left`;
  return (
    <article class={`task ${task.state}`} aria-label={task.label} style={style}>
      <h4>{task.label}</h4>
      <p class="muted">{task.description}</p>
      {task.state === "active" && <Meter label="Progress" share={task.progress} />}
      <div class="row wrap">
        <small class="grow">
          {task.state === "done" ? "Done" : task.state === "active" ? left : cost}
        </small>
        {task.state !== "done" && children}
      </div>
    </article>
  );
}
