// A trader's plan as a tree. Each level shows the children of the branch that is picked above it,
// which is the likeliest until the player picks another.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Branch } from "../../engine";
import { duration, percent, plural, words } from "../format";
import type { Session } from "../session/session";
import { useSession } from "../ui/context";

interface Level {
  branches: Branch[];
  picked: Branch;
}

const TONES: Record<string, string> = { destroyed: "bad", cargo_lost: "bad", delayed: "warm" };

function walk({ views }: Session, trader: number, picks: number[]): Level[] {
  const levels: Level[] = [];
  for (let node = 0; !levels.at(-1)?.picked.leaf;) {
    const branches = views.list("branches", { trader, node });
    const [likeliest] = branches.toSorted((a, b) => b.posterior - a.posterior || b.prior - a.prior);
    if (!likeliest) break;
    const picked = branches.find((branch) => branch.node === picks[levels.length]) ?? likeliest;
    levels.push({ branches, picked });
    node = picked.node;
  }
  return levels;
}

function titleOf({ atlas }: Session, { kind, from_system: from, to_system: to }: Branch): string {
  if (kind === "route") return "Route";
  if (from === to) return `Through ${atlas.systemName(from)}`;
  return `Lane to ${atlas.systemName(to)}`;
}

function nameOf({ kind, lanes }: Branch): string {
  if (kind !== "route") return words(kind ?? "");
  return lanes ? plural(lanes, "lane") : "In system";
}

function timeOf(session: Session, tick: number): string {
  const seconds = session.secondsUntil(tick);
  return seconds > 0 ? `in ${duration(seconds)}` : `${duration(-seconds)} ago`;
}

export function BranchTree({ trader }: { trader: number }): JSX.Element {
  const session = useSession();
  const [picks, setPicks] = useState<number[]>([]);
  const levels = walk(session, trader, picks);
  const pick = (depth: number, node: number): void =>
    setPicks([...levels.slice(0, depth).map(({ picked }) => picked.node), node]);
  return (
    <>
      <h3>Branch tree</h3>
      <p class="muted">
        Each branch's chance given all that you know, and as it was filed. Pick one to see what
        would follow.
      </p>
      <ol class="branches" aria-label="Branch tree">
        {levels.map(({ branches, picked }, depth) => (
          <li
            key={depth}
            style={{ "--count": branches.length, "--picked": branches.indexOf(picked) }}
          >
            <small>
              <b class="sub">{titleOf(session, picked)}</b> {timeOf(session, picked.tick)}
            </small>
            <div>
              {branches.map((branch) => (
                <button
                  key={branch.node}
                  aria-pressed={branch === picked}
                  class={branch.posterior ? TONES[branch.kind ?? ""] : "ruled-out"}
                  style={{ "--chance": `${branch.posterior * 100}%` }}
                  onClick={() => pick(depth, branch.node)}
                >
                  {nameOf(branch)} <b>{percent(branch.posterior)}</b>
                  <small class="sub">filed at {percent(branch.prior)}</small>
                </button>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
