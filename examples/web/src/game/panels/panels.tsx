// The tabs, and the one panel that is open. A panel whose module is off has no tab.
import type { JSX } from "preact";
import type { PanelName } from "../game";
import type { Module } from "../session/atlas";
import { useGame } from "../ui/context";
import { Segments } from "../ui/widgets";
import { Builds } from "./builds";
import { Cargo } from "./cargo";
import { Fleet } from "./fleet/fleet";
import { Gates } from "./gates/gates";
import { Market } from "./market";
import { Menu } from "./menu";
import { Objectives } from "./objectives";
import { Players } from "./players";
import { Profile } from "./profile";
import { Research } from "./research";
import { Scanner } from "./scanner/scanner";
import { Standing } from "./standing";
import { Traders } from "./traders";

const PANELS: [name: PanelName, content: () => JSX.Element, needs?: Module | "company"][] = [
  ["Market", Market, "economy"],
  ["Cargo", Cargo],
  ["Research", Research, "research"],
  ["Builds", Builds, "builds"],
  ["Fleet", Fleet, "economy"],
  ["Scanner", Scanner],
  ["Gates", Gates, "gates"],
  ["Traders", Traders, "clouds"],
  ["Standing", Standing, "reputation"],
  ["Objectives", Objectives],
  ["Profile", Profile, "raids"],
  ["Players", Players, "company"],
  ["Menu", Menu],
];

export function Tabs(): JSX.Element {
  const game = useGame();
  const { atlas, host } = game.session;
  const offered = PANELS.filter(([, , needs]) =>
    needs === "company" ? !host : !needs || atlas.has(needs),
  );
  return (
    <nav class="tabs">
      <Segments<typeof game.scene>
        label="View"
        options={[
          [game.system, "System"],
          [game.map, "Galaxy"],
        ]}
        value={game.scene}
        onChange={(scene) => (game.scene = scene)}
      />
      <Segments<PanelName | undefined>
        label="Panels"
        options={offered.map(([name]) => [name, name])}
        value={game.panel}
        onChange={(name) => (game.panel = name === game.panel ? undefined : name)}
      />
    </nav>
  );
}

export function Panel(): JSX.Element | null {
  const game = useGame();
  const [name, Content] = PANELS.find(([name]) => name === game.panel) ?? [];
  if (!Content) return null;
  return (
    <section key={name} class="card panel" aria-label={name}>
      <button class="close" aria-label="Close the panel" onClick={() => (game.panel = undefined)}>
        ×
      </button>
      <Content />
    </section>
  );
}
