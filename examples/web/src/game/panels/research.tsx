// The research tree, on the rows and columns that the library lays out.
import type { JSX } from "preact";
import type { Research as Node } from "../../engine";
import { duration } from "../format";
import { command } from "../session/orders";
import { CommandButton } from "../ui/button";
import { useSession } from "../ui/context";
import { Task } from "./task";

/** A card's half width, as a share of its column. */
const HALF_CARD = 0.44;

function Arrows({ nodes, columns }: { nodes: Node[]; columns: number }): JSX.Element {
  const edges = useSession().views.list("research_edges");
  const rows = Math.max(...nodes.map((node) => node.row)) + 1;
  return (
    <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden>
      {edges.map((edge, index) => {
        const [from, to] = [edge.from, edge.to].map((key) =>
          nodes.find(({ node }) => node === key),
        );
        if (!from || !to) return null;
        const path = `M${from.column + HALF_CARD},${from.row} H${to.column - 0.5} V${to.row} H${to.column - HALF_CARD}`;
        return <path key={index} d={path} class={from.state} />;
      })}
    </svg>
  );
}

function NodeCard({ node }: { node: Node }): JSX.Element {
  return (
    <Task
      task={node}
      cost={duration(node.seconds)}
      style={{ gridRow: node.row + 1, gridColumn: node.column + 1 }}
    >
      {node.state === "active" ? (
        <CommandButton command={command("cancel_research")}>Cancel</CommandButton>
      ) : (
        <CommandButton
          primary
          explain={node.lacks.includes("nav_points")}
          command={command("start_research", { node: node.node ?? "" })}
        >
          Start
        </CommandButton>
      )}
    </Task>
  );
}

export function Research(): JSX.Element {
  const { views, atlas } = useSession();
  const all = views.list("research");
  const columns = Math.max(2, ...all.map((node) => node.column)) + 1;
  return (
    <>
      <h2>Research</h2>
      {atlas.catalog("research_categories").map(({ key, label }) => {
        const nodes = all.filter((node) => node.category === key);
        return (
          nodes.length > 0 && (
            <div key={key}>
              <h3>
                {label}
                {nodes[0].system ? `: ${atlas.systemName(nodes[0].system)}` : ""}
              </h3>
              <div class="tree" style={{ "--columns": columns }}>
                <Arrows nodes={nodes} columns={columns} />
                {nodes.map((node) => (
                  <NodeCard key={node.node} node={node} />
                ))}
              </div>
            </div>
          )
        );
      })}
    </>
  );
}
