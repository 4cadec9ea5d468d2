// What the player is looking at, and the one door that their commands go through.
import type { Aim, Command, Raid, WorldEvent } from "../engine";
import { sentence } from "./format";
import { MapScene } from "./map/map-scene";
import { DroneControls } from "./raid/controls";
import { RoomScene } from "./raid/room-scene";
import type { Scene } from "./render/scene";
import { inSight } from "./session/contacts";
import { afloat, shipName } from "./session/fleet";
import { gateWith } from "./session/gates";
import { type Line, type Tone, lineFor } from "./session/news";
import type { Profile } from "./session/profile";
import type { Session } from "./session/session";
import { SystemScene } from "./system/system-scene";

export type PanelName =
  | "Market"
  | "Cargo"
  | "Research"
  | "Builds"
  | "Fleet"
  | "Scanner"
  | "Gates"
  | "Traders"
  | "Standing"
  | "Objectives"
  | "Profile"
  | "Players"
  | "Menu";

/** A raid that has just ended, with the shards that the profile gained once that is known. */
export interface Debrief {
  derelict: number;
  paid?: number;
}

const LOG_LINES = 5;

/** The id that follows another round a list, or 0 if that is empty. */
const after = (rows: { id: number }[], id: number): number =>
  rows[(rows.findIndex((row) => row.id === id) + 1) % rows.length]?.id ?? 0;

export class Game {
  readonly system: SystemScene;
  readonly map: MapScene;
  readonly room: RoomScene = new RoomScene(this);
  readonly controls: DroneControls = new DroneControls(this);
  /** What is shown, unless a raid is under way. */
  scene: Scene;
  debrief: Debrief | undefined;
  panel: PanelName | undefined;
  /** Whose branch tree is open, or 0. */
  trader = 0;
  /** The other ship that the Scanner shows, and that the keys fire at and hail, or 0. */
  contact = 0;
  aim: Aim = "hull";
  /** The end of the game, until the player has dismissed it. */
  ending: "won" | "lost" | undefined;
  log: { sequence: number; line: Line }[] = [];
  private readonly unheard: WorldEvent[] = [];

  constructor(
    readonly session: Session,
    readonly tell: (text: string, tone: Tone) => void,
    private readonly profile: Profile,
  ) {
    this.map = new MapScene(this);
    this.scene = this.system = new SystemScene(this);
  }

  /** The one under way. */
  get raid(): Raid | undefined {
    const { atlas, views } = this.session;
    const raid = atlas.has("raids") ? views.find("raid") : undefined;
    return raid?.derelict ? raid : undefined;
  }

  get shown(): Scene {
    return this.raid ? this.room : this.scene;
  }

  /** Tells whether anything happened. */
  advance(seconds: number): boolean {
    const events = this.session.advance(seconds);
    // An event stays in the queue while a view that it calls for is on its way.
    for (this.unheard.push(...events); this.unheard.length; this.unheard.shift())
      this.hear(this.unheard[0]);
    this.controls.follow();
    return events.length > 0;
  }

  give(command: Command): void {
    this.session.give(command, (refusal) => this.tell(sentence(refusal.message), "bad"));
  }

  /** Gives an order that came from the canvas or the keys, unless the player only looks on. */
  fly(command: Command): void {
    const { helm, ship } = this.session;
    if (!helm.watching) return this.give(command);
    this.tell(
      `You are only watching ${shipName(this.session, ship.id)}. Take its helm first.`,
      "plain",
    );
  }

  /** Shows one of the player's ships, and takes its helm unless `watching`. */
  board(id: number, watching = false): void {
    const { helm, flagship, signals } = this.session;
    signals.forget();
    helm.ship = id === flagship.id ? 0 : id;
    helm.watching = watching;
    this.map.camera.following = true;
    this.system.reset();
  }

  boardNext(): void {
    const next = after(afloat(this.session), this.session.ship.id);
    if (next) this.board(next);
  }

  select(contact: number): void {
    this.contact = contact;
    this.panel = "Scanner";
  }

  selectNext(): void {
    this.select(after(inSight(this.session), this.contact));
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
    this.hearRaid(event);
    if (event.kind === "won" || event.kind === "lost") {
      this.ending = event.kind;
      this.session.speed = 0;
    }
    if (!this.session.concernsHelm(event)) return;
    if (event.kind === "destroyed") this.board(this.session.flagship.id);
    if (this.session.pilot === "none") this.offerPanel(event);
  }

  private hearRaid(event: WorldEvent): void {
    const { session } = this;
    this.room.hear(event);
    if (event.kind === "raid_started" && session.pilot === "none") {
      session.speed = Math.min(session.speed, 1);
      this.panel = undefined;
    }
    if (event.kind !== "raid_ended") return;
    const debrief: Debrief = (this.debrief = { derelict: event.derelict });
    void this.profile.settle().then((gain) => (debrief.paid = gain));
  }

  private offerPanel(event: WorldEvent): void {
    if (event.kind === "undocked" && this.panel === "Market") this.panel = undefined;
    if (event.kind === "docked") this.panel ??= this.panelAt(event.target);
    if (event.kind === "arrived" && gateWith(this.session, event.target)?.state === "broken")
      this.panel ??= "Gates";
    if (event.kind === "ore_delivered") this.panel ??= "Gates";
  }

  private panelAt(dock: number): PanelName | undefined {
    const { views } = this.session;
    if (views.find("master_switch")?.site === dock) return "Gates";
    return this.session.body(dock)?.port && this.session.atlas.has("economy")
      ? "Market"
      : undefined;
  }
}
