// What never changes in a world: where its stars and lanes are, and what things are called.
import type { Catalog, Galaxy, Star } from "../../engine";
import { type Link, unlessPending } from "../link/link";
import type { Point } from "../render/plane";

export type Module =
  | "economy"
  | "clouds"
  | "research"
  | "builds"
  | "keys"
  | "reputation"
  | "space"
  | "orbits"
  | "fold"
  | "gates"
  | "workshop"
  | "master_switch"
  | "fog"
  | "fleets"
  | "combat"
  | "raids";

/** A ship or a module that a port may sell. */
export interface Ware {
  label: string;
  description: string;
  price: number;
  for_sale: boolean;
}

type Stats = Record<string, number>;
export type Template = Ware & { slots: number; modules: string[]; stats: Stats };
export type ShipModule = Ware & {
  bonuses: Stats;
  weapon: { kind: string; damage: number; range: number; reload: number };
};

/** The part of a ruleset that the game shows. */
type Rules = Record<Module, { enabled: boolean }> & {
  archetypes: Record<string, { color: string; pulse: number }>;
  goods: Record<string, { price: number }>;
  /** A relay keeps it from its players. */
  scenario?: { enabled: boolean };
  reputation: { limit: number };
  gates: { ore: number; handshake: number };
  fog: { unwatched: number };
  workshop: { reach: number };
  master_switch: { hold: number };
  raids: { loses_game: boolean } & Record<"dash" | "ability", { cooldown: number }>;
  modules: Record<string, ShipModule>;
  ship_templates: Record<string, Template>;
  combat: { doctrines: Record<string, { description: string }> };
};

export interface StarLook {
  color: number;
  pulse: number;
}

function remember<K, V>(work: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as V);
}

export class Atlas {
  readonly galaxy: Galaxy;
  readonly rules: Rules;
  readonly stars: Map<number, Star>;
  private readonly factionColors: Map<string | null, number>;

  constructor(private readonly world: Link) {
    this.galaxy = world.call("galaxy");
    this.rules = world.call("rules") as Rules;
    const stars = world.table("stars").read().rows();
    this.stars = new Map(stars.map((star) => [star.id, star]));
    this.factionColors = new Map(world.call("factions").map((row) => [row.faction, row.color]));
  }

  readonly systemName = remember(
    (system: number) => this.world.call("systems", { system })[0].name,
  );

  private readonly curve = remember((lane: number): Point[] =>
    this.world.call("lane_path", { lane, points: 9 }),
  );

  readonly catalog = remember((catalog: Catalog) => this.world.call("content", { catalog }));

  readonly starLook = remember((type: string | null): StarLook => {
    const { color, pulse } = this.rules.archetypes[type ?? ""];
    return { color: parseInt(color.slice(1), 16), pulse };
  });

  /** From `a`, the end with the lower id. It is straight while the curve is on its way. */
  lanePath(lane: number, a: number, b: number): Point[] {
    return unlessPending(() => this.curve(lane)) ?? [this.star(a), this.star(b)];
  }

  has(module: Module): boolean {
    const ofPorts = module === "clouds" || module === "reputation";
    return this.rules[module].enabled && (!ofPorts || this.rules.economy.enabled);
  }

  star(id: number): Star {
    return this.stars.get(id) as Star;
  }

  label(catalog: Catalog, key: string | null): string {
    return this.catalog(catalog).find((entry) => entry.key === key)?.label ?? "None";
  }

  factionColor(faction: string | null): number {
    return this.factionColors.get(faction) ?? 0x8b9bc4;
  }

  /** From -1 for a bargain to 1 for a dear price, measured against the good's base price. */
  dearness(good: string | null, price: number): number {
    return Math.tanh(2 * Math.log(price / this.rules.goods[good ?? ""].price));
  }
}
