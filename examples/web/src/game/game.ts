// What the player is looking at, and the one door that their commands go through.
import type { Command, WorldEvent } from "../engine";
import { sentence } from "./format";
import { MapScene } from "./map/map-scene";
import type { Scene } from "./render/scene";
import { type Line, type Tone, lineFor } from "./session/news";
import type { Session } from "./session/session";

import { SystemScene } from "./system/system-scene";

export type PanelName =
  | "Market"
  | "Cargo"
  | "Research"
  | "Builds"
  | "Traders"
  | "Standing"
  | "Objectives"
  | "Players"
  | "Menu";

const LOG_LINES = 5;

export class Game {
  readonly system: SystemScene;
  readonly map: MapScene;
  scene: Scene;
  panel: PanelName | undefined;
  /** Whose branch tree is open, or 0. */
  trader = 0;
  /** The end of the game, until the player has dismissed it. */
  ending: "won" | "lost" | undefined;
  log: { sequence: number; line: Line }[] = [];
  private readonly unheard: WorldEvent[] = [];

  constructor(
    readonly session: Session,
    readonly tell: (text: string, tone: Tone) => void,
  ) {
    this.map = new MapScene(this);
    this.scene = this.system = new SystemScene(this);
  }

  /** Tells whether anything happened. */
  advance(seconds: number): boolean {
    const events = this.session.advance(seconds);
    // An event stays in the queue while a view that it calls for is on its way.
    for (this.unheard.push(...events); this.unheard.length; this.unheard.shift())
      this.hear(this.unheard[0]);
    return events.length > 0;
  }

  give(command: Command): void {
    this.session.give(command, (refusal) => this.tell(sentence(refusal.message), "bad"));
  }

  playOn(): void {
    this.ending = undefined;
    this.session.speed = 1;
  }

  openTrader(trader: number): void {
    if (!this.session.atlas.has("clouds")) return;
    this.trader = trader;
    this.panel = "Traders";
  }

  private hear(event: WorldEvent): void {
    const line = lineFor(this.session, event);
    if (line) this.log = [...this.log, { sequence: event.sequence, line }].slice(-LOG_LINES);

    this.system.hear(event);
    if (event.kind === "won" || event.kind === "lost") {
      this.ending = event.kind;
      this.session.speed = 0;
    }
    if (this.session.pilot !== "none") return;
    if (event.kind === "undocked" && this.panel === "Market") this.panel = undefined;
    if (event.kind === "docked" && this.session.views.list("market").length)
      this.panel ??= "Market";
  }
}
