import { encodeText, Library } from "./library.ts";
import { Refusal } from "./refusal.ts";
import { World } from "./world.ts";

export interface WorldOptions {
  /** Decides the galaxy. */
  seed: string;
  /** Decides luck in play: `seed` unless given. */
  historySeed?: string;
  /** One of `Engine.presets`: the first unless given. */
  preset?: string;
  /** A JSON merge patch on the preset, such as `{ galaxy: { systems: 500 } }`, or a rules file's text. */
  rules?: object | string;
  /** 1 unless given. */
  players?: number;
}

/** One instance of the library, which holds any number of worlds. */
export class Engine {
  readonly presets: string[] = [];

  private constructor(private readonly library: Library) {
    for (let name; (name = library.c.orr_preset_name(this.presets.length));)
      this.presets.push(library.text(name));
  }

  static async instantiate(module: WebAssembly.Module): Promise<Engine> {
    return new Engine(await Library.instantiate(module));
  }

  /** Makes a world at tick 0. It throws a `Refusal`. */
  create({ seed, historySeed, preset, rules, players = 1 }: WorldOptions): World {
    const { library } = this;
    if (players >>> 0 !== players)
      throw new Refusal("invalid_argument", "players must be a whole number up to 256");
    const patch = typeof rules === "object" ? JSON.stringify(rules) : rules;
    const texts = [seed, historySeed, preset, patch].map((text) =>
      text === undefined ? text : encodeText(text),
    );
    const world = library.lend(texts, (...copies) =>
      library.make((made, error) => library.c.web_create(...copies, players, made, error)),
    );
    return new World(library, world);
  }

  /** Makes a new world from a save. It throws a `Refusal`, and touches no other world. */
  load(save: Uint8Array): World {
    const { library } = this;
    const world = library.lend([save], (copy) =>
      library.make((made, error) =>
        library.c.orr_world_load(copy, BigInt(save.length), 0, made, error),
      ),
    );
    return new World(library, world);
  }
}
