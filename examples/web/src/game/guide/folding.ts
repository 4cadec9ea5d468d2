// Advice on reaching a star that no working lane leads to.
import type { FoldDrive } from "../../engine";
import { credits, duration } from "../format";
import { command } from "../session/orders";
import type { Session } from "../session/session";
import { type Advice, waiting } from "./advice";
import { reachable } from "./exploring";

/** Advice, and which of `FOLD_STEPS` it is for. */
type Stage = [step: number, advice: Advice | undefined];

export const FOLD_STEPS = ["Research", "Build", "Fold"];

function researchDrive(session: Session, node: string, goal: string): Advice {
  const { research, research_finish_tick: finish } = session.views.read("career");
  const why = `No working lane leads to ${goal}, but a fold drive needs none.`;
  if (research)
    return waiting(
      session,
      "Wait for the research",
      `${why} The research ends in ${duration(session.secondsUntil(finish))}.`,
    );
  const step = { label: "Research the drive", command: command("start_research", { node }) };
  return { title: "Research the fold drive", text: `${why} Research costs only time.`, step };
}

function getDrive(session: Session, drive: FoldDrive, goal: string): Stage {
  const { views, ship } = session;
  const build = views.list("builds").find((each) => each.build === drive.build);
  if (!build) return [0, undefined];
  if (build.research && build.lacks.includes("research"))
    return [0, researchDrive(session, build.research, goal)];
  const { build_finish_tick: finish } = views.read("career");
  if (finish)
    return [
      1,
      waiting(
        session,
        "Wait for the build",
        `It is done in ${duration(session.secondsUntil(finish))}.`,
      ),
    ];
  const [planet] = reachable(session, "home", "planet");
  if (!planet || build.missing_credits || build.missing_minerals) return [1, undefined];
  const text = `It costs ${credits(build.credits)}, and is ordered while docked at a planet.`;
  const step = session.body(ship.docked)?.planet_class
    ? { label: "Start the build", command: command("build", { build: build.build }) }
    : { label: `Dock at ${planet.name}`, command: command("dock", { target: planet.id }) };
  return [1, { title: "Build the fold drive", text, step }];
}

/** There is no advice while money or range is lacking, which other advisers see to. */
export function foldTo(session: Session, target: number): Stage {
  const { views, atlas } = session;
  const drive = views.find("fold_drive");
  const goal = atlas.systemName(target);
  if (!drive) return [0, undefined];
  if (!drive.built) return getDrive(session, drive, goal);
  if (!views.list("fold_targets").some(({ system }) => system === target)) return [2, undefined];
  if (!drive.ready) return [2, waiting(session, "Let the capacitor fill", "A fold drains it.")];
  const text =
    "The drive reaches any star inside the pink ring on the galaxy map. It drains the capacitor, and charges for a few seconds.";
  return [
    2,
    {
      title: `Fold to ${goal}`,
      text,
      step: { label: "Fold", command: command("fold", { target }) },
    },
  ];
}
