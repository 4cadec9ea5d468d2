// A world on a relay, which answers the game at once from what it last heard.
import { type Args, type Command, type CommandName, Refusal, type Result } from "../../engine";
import type { Columns, Params, Row, Star, Verdict, WorldEvent } from "../../engine";
import type { Channel, Listener, Outcome, Request } from "./channel";
import { type FlatView, type Link, type Passage, Pending, type Readable, type Rows } from "./link";
import { type Area, Mirror, isPassing } from "./mirror";

/** It leaves half of the relay's 40 messages a second for commands. */
const ROUND_SECONDS = 1 / 20;
const RETRY_MS = 250;
/** Events pile up while the page is hidden. */
const MOST_EVENTS = 1024;

/** These are fetched whole, once. Only a visit changes a row, so one alone is asked for afresh. */
const CHARTS = ["stars", "systems"];
/** These are read on input and on events, which can't wait, so they are always kept fresh. */
const WATCHED = ["clock", "ship", "career", "players", "market"];

/** Asks until the relay has had time for everything. */
async function fetchAll(channel: Channel, requests: Request[]): Promise<Outcome[]> {
  const outcomes = await channel.send(requests);
  const first = outcomes.findIndex(isPassing);
  if (first < 0) return outcomes;
  if ((outcomes[first] as Refusal).status === "cancelled") throw outcomes[first];
  await new Promise((done) => setTimeout(done, RETRY_MS));
  return [...outcomes.slice(0, first), ...(await fetchAll(channel, requests.slice(first)))];
}

function cut(chart: Map<number, Star>, params: Partial<Area> & { system?: number }): Star[] {
  const { system, left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = params;
  if (system) return chart.has(system) ? [chart.get(system) as Star] : [];
  return [...chart.values()].filter(
    ({ x, y }) => x >= left && x <= right && y >= top && y <= bottom,
  );
}

export class RelayedLink implements Link, Listener {
  readonly host = undefined;
  private api!: Result<"describe">;
  private readonly mirror: Mirror;
  private readonly charts = new Map<string, Map<number, Star>>();
  /** Events wait in `heard` until the views have caught up with them. */
  private heard: WorldEvent[] = [];
  private passage = { events: [] as WorldEvent[], changed: false };
  /** What calls for another round: a tick, or a change that may show anywhere. */
  private news: "none" | "tick" | "change" = "change";
  private now = 0;
  private nextRound = 0;
  private shown = { tick: 0, since: 0 };

  /** `trouble` hears why the connection is lost, and of its return. */
  static async open(channel: Channel, trouble: Listener["trouble"]): Promise<RelayedLink> {
    const link = new RelayedLink(channel, trouble);
    const [api] = (await fetchAll(channel, [{ method: "describe" }])) as [Result<"describe">];
    const { enums } = (link.api = api);
    const catalogs = Object.keys(enums.find(({ name }) => name === "orr_catalog")?.values ?? {});
    const requests: Request[] = [
      ...["galaxy", "rules", "factions", ...CHARTS, ...WATCHED].map((method) => ({ method })),
      ...catalogs.map((catalog) => ({ method: "content", params: { catalog } })),
    ];
    (await fetchAll(channel, requests)).forEach((outcome, index) => {
      const { method, params = {} } = requests[index];
      if (!CHARTS.includes(method)) link.mirror.keep(method, params, outcome);
      else link.charts.set(method, new Map((outcome as Star[]).map((star) => [star.id, star])));
    });
    return link;
  }

  private constructor(
    private readonly channel: Channel,
    readonly trouble: Listener["trouble"],
  ) {
    this.mirror = new Mirror(channel);
    channel.listener = this;
  }

  get player(): number {
    return this.channel.player;
  }

  call<M extends Readable>(method: M, ...[params]: Args<M>): Result<M> {
    const outcome = this.read(method, params);
    if (outcome === undefined) throw new Pending(`${method} is on its way`);
    if (outcome instanceof Refusal) throw outcome;
    return outcome as Result<M>;
  }

  describe(): Result<"describe"> {
    return this.api;
  }

  check<C extends CommandName>(method: C, ...[params]: Args<C>): Verdict<Result<C>> {
    const outcome =
      this.mirror.read("check", { method, params }) ?? new Refusal("cancelled", "asking the relay");
    return outcome instanceof Refusal
      ? { ok: false, refusal: outcome }
      : { ok: true, result: outcome as Result<C> };
  }

  table<V extends FlatView>(view: V): Rows<V> {
    let rows: Row<V>[] = [];
    const table = {
      count: 0,
      columns: new Proxy({} as Columns<Row<V>>, {
        get: (_, name) => (row: number) => rows[row][name as keyof Row<V>],
      }),
      rows: () => rows,
      read: (...[params]: Args<V>): Rows<V> => {
        const outcome = this.read(view, params) ?? [];
        if (outcome instanceof Refusal) throw outcome;
        rows = [outcome].flat() as Row<V>[];
        return Object.assign(table, { count: rows.length });
      },
    };
    return table;
  }

  give(command: Command, refused: (refusal: Refusal) => void): void {
    void this.channel.send([command]).then(([outcome]) => {
      if (outcome instanceof Refusal) refused(outcome);
      else this.news = "change";
    });
  }

  async updateProfile(params: Params<"update_profile">): Promise<Result<"update_profile">> {
    const [outcome] = await fetchAll(this.channel, [{ method: "update_profile", params }]);
    if (outcome instanceof Refusal) throw outcome;
    return outcome as Result<"update_profile">;
  }

  advance(seconds: number): Passage {
    this.now += seconds;
    const { tick, ticks_per_second: rate } = this.call("clock");
    if (tick !== this.shown.tick) this.shown = { tick, since: this.now };
    if (this.now >= this.nextRound && (this.news !== "none" || this.mirror.missing))
      void this.refresh();
    const { passage } = this;
    this.passage = { events: [], changed: false };
    return { ...passage, fraction: Math.min(1, (this.now - this.shown.since) * rate) };
  }

  tick(events: WorldEvent[]): void {
    if (this.news === "none") this.news = "tick";
    if (!events.length) return;
    this.news = "change";
    this.heard = [...this.heard, ...events].slice(-MOST_EVENTS);
  }

  free(): void {
    this.channel.close();
  }

  private read(method: string, params: object = {}): Outcome {
    const chart = this.charts.get(method);
    const fresh = !chart || "system" in params ? this.mirror.read(method, params) : undefined;
    return fresh ?? (chart && cut(chart, params));
  }

  private async refresh(): Promise<void> {
    const { now, heard, news } = this;
    Object.assign(this, { nextRound: Infinity, heard: [], news: "none" });
    for (const view of WATCHED) this.mirror.read(view);
    await this.mirror.refresh(now, news === "change");
    this.passage = { events: [...this.passage.events, ...heard], changed: true };
    this.nextRound = now + ROUND_SECONDS;
  }
}
