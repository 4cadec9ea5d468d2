// The page as a whole: the start screen's preview or a game, and the ways between them.
import type { Engine, World, WorldOptions } from "../engine";
import { count, messageOf, sentence } from "./format";
import { Game } from "./game";
import { joinRelay } from "./link/joining";
import type { Link } from "./link/link";
import { LocalLink } from "./link/local";
import { PreviewScene } from "./map/preview-scene";
import type { Stage } from "./render/stage";
import { randomSeed } from "./seeds";
import type { Tone } from "./session/news";
import { Profile } from "./session/profile";
import { AUTOSAVE, type Save, listSaves, readSaveFile, storeSave } from "./session/saves";
import { Session } from "./session/session";

const MOST_SYSTEMS = 100_000;

function sessionFor(world: Link): Session {
  if (world.call("galaxy").systems <= MOST_SYSTEMS) return new Session(world);
  world.free();
  throw new Error(`this game shows up to ${count(MOST_SYSTEMS)} systems`);
}

export class App {
  game: Game | undefined;
  /** The world that the start screen would launch, or why there is none. */
  preview: PreviewScene | string = "";
  readonly profile: Profile = new Profile(() => this.session?.world);
  saves: Save[] = [];
  notice: { text: string; tone: Tone } | undefined;
  joining = false;
  /** Why a relay is out of reach, for as long as it is. */
  trouble: string | undefined;
  /** The button that is pointed at or focused, whose reason is shown if it is disabled. */
  explained: HTMLElement | undefined;

  constructor(
    readonly engine: Engine,
    readonly stage: Stage,
  ) {
    void this.attempt("Saved games can't be read", async () => (this.saves = await listSaves()));
  }

  /** The game's, or else the preview's. */
  get session(): Session | undefined {
    return (
      this.game?.session ?? (typeof this.preview === "string" ? undefined : this.preview.session)
    );
  }

  readonly tell = (text: string, tone: Tone): void => {
    this.notice = { text, tone };
  };

  showPreview(options: WorldOptions): void {
    this.dropPreview();
    try {
      this.preview = new PreviewScene(sessionFor(new LocalLink(this.engine.create(options))));
      void this.profile.settle();
    } catch (error) {
      this.preview = sentence(messageOf(error));
    }
  }

  launch(): void {
    const host = typeof this.preview !== "string" && this.preview.session.host;
    if (host) this.playHere(host.world.clone());
  }

  /** Starts a game with the same rules, on a new seed. */
  playAgain(): void {
    const rules = this.session?.atlas.rules;
    void this.attempt("The game could not be started", async () =>
      this.playHere(this.engine.create({ seed: randomSeed(), preset: "raid", rules })),
    );
  }

  async join(address: string, name: string): Promise<void> {
    this.joining = true;
    await this.attempt(`Could not join ${address}`, async () =>
      this.play(await joinRelay(address, name, (reason) => (this.trouble = reason))),
    );
    this.joining = false;
  }

  /** The running game is replaced only once the save has opened. */
  async load(source: Save | File): Promise<void> {
    const name = source instanceof File ? source.name : source.slot;
    await this.attempt(`${name} could not be loaded`, async () => {
      this.playHere(
        this.engine.load(source instanceof File ? await readSaveFile(source) : source.bytes),
      );
      this.tell(`Loaded ${name}.`, "good");
    });
  }

  /** Tells whether it is saved. */
  async save(slot: string): Promise<boolean> {
    const session = this.game?.session;
    // A wreck must not replace the last autosave that can be played.
    if (!session?.host || (slot === AUTOSAVE && session.views.read("career").lost)) return true;
    const { host } = session;
    return this.attempt("The game could not be saved", async () => {
      await storeSave(slot, host, session);
      this.saves = await listSaves();
      if (slot !== AUTOSAVE) this.tell(`Saved to ${slot}.`, "good");
    });
  }

  async quit(): Promise<void> {
    if (!(await this.save(AUTOSAVE)) && !confirm("The game could not be saved. Quit anyway?"))
      return;
    this.game?.session.world.free();
    this.game = this.trouble = undefined;
  }

  private playHere(world: World): void {
    const link = new LocalLink(world);
    // A loaded game waits for its player.
    if (world.call("clock").tick > 0) link.speed = 0;
    this.play(link);
    world.startJournal();
  }

  private play(world: Link): void {
    const game = new Game(sessionFor(world), this.tell, this.profile);
    this.game?.session.world.free();
    this.game = game;
    this.dropPreview();
    void this.profile.settle();
  }

  private dropPreview(): void {
    if (typeof this.preview !== "string") this.preview.session.world.free();
    this.preview = "";
  }

  /** Tells the player if the work fails, and the caller whether it succeeded. */
  async attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.tell(`${failure}: ${messageOf(error)}.`, "bad");
      return false;
    }
  }
}
