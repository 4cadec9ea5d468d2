// The seed, the preset and the size of a new game, beside a preview of its galaxy.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { plural, words } from "../format";
import { ProfileSheet } from "../panels/profile";
import { ImportButton, SaveSummary } from "../panels/saves";
import { randomSeed } from "../seeds";
import { limited } from "../session/saves";
import { Button } from "./button";
import { useApp } from "./context";
import { FileButton } from "./file-button";
import { Join } from "./join";
import { Segments } from "./widgets";

const MOST_RULES_MIB = 16;

const BLURBS: Record<string, string> = {
  frontier: "The whole game. Explore, mine and build your way out of home, then trade.",
  maze: "Pure exploration, with no traders and no dangers.",
  trader: "Every gate is open and prices are all. The quickest way in.",
  tutorial: "Start here. Three systems, one sleeping gate, and a guide to every step.",
  raid: "Board a derelict with a drone, and get out alive. Shards last from raid to raid.",
  restoration: "Rebuild four gates by hand and throw the master switch, alone or together.",
};

/** Changes to the preset's rules, as an object or as the text of a file. */
type Overlay = object | string;

const SIZES: [Overlay, string][] = [
  [{}, "Standard"],
  [{ galaxy: { systems: 1000 }, traders: { count: 5000 } }, "1,000 stars"],
  [{ galaxy: { systems: 10_000 }, traders: { count: 100_000 } }, "10,000 stars"],
];

function RulesChoice(props: { rules: Overlay; onChange: (rules: Overlay) => void }): JSX.Element {
  const app = useApp();
  const [name, setName] = useState("");
  const authored =
    typeof app.preview !== "string" && app.preview.session.atlas.rules.scenario?.enabled;
  function open(file: File): void {
    void app.attempt(`${file.name} could not be read`, async () => {
      props.onChange(await limited(file, MOST_RULES_MIB).text());
      setName(file.name);
    });
  }
  return (
    <>
      {!authored && (
        <Segments label="Size" options={SIZES} value={props.rules} onChange={props.onChange} />
      )}
      <div class="row">
        <small class="grow clipped">
          {typeof props.rules === "string"
            ? `With the rules in ${name}`
            : "Change any rule, with JSON."}
        </small>
        <FileButton label="Use a rules file" onFile={open} />
      </div>
    </>
  );
}

function PreviewCaption(): JSX.Element | null {
  const { preview } = useApp();
  if (typeof preview === "string") return null;
  const { atlas, host, views } = preview.session;
  const goals = views
    .list("objectives")
    .filter((goal) => !goal.optional)
    .map((goal) => goal.description);
  return (
    <footer class="preview-caption">
      <h2>{atlas.galaxy.name}</h2>
      <p>
        {plural(atlas.galaxy.systems, "system")} and {plural(atlas.galaxy.lanes, "lane")}, from the
        seed <q>{host?.seed}</q>
      </p>
      <p>To win: {goals.join(" ")}</p>
    </footer>
  );
}

export function StartScreen(): JSX.Element {
  const app = useApp();
  const [seed, setSeed] = useState("andromeda");
  const [preset, setPreset] = useState(app.engine.presets[0]);
  const [rules, setRules] = useState(SIZES[0][0]);
  useLayoutEffect(() => app.showPreview({ seed, preset, rules }), [seed, preset, rules]);
  const problem = typeof app.preview === "string" && app.preview;
  const latest = app.saves.at(0);
  function choosePreset(name: string): void {
    setPreset(name);
    // A preset may list its systems, and then has no other size.
    if (typeof rules !== "string") setRules(SIZES[0][0]);
  }
  return (
    <div class="start">
      <form class="card" onSubmit={(event) => (event.preventDefault(), app.launch())}>
        <h1>Orrery</h1>
        <p class="tagline">A living galaxy, where every price is old news.</p>
        {latest && (
          <div class="row continue">
            <SaveSummary save={latest} />
            <Button primary onClick={() => app.load(latest)}>
              Continue
            </Button>
          </div>
        )}
        <label class="heading" for="seed">
          Seed
        </label>
        <div class="row">
          <input
            id="seed"
            value={seed}
            spellcheck={false}
            autocomplete="off"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
          <Button onClick={() => setSeed(randomSeed())}>Shuffle</Button>
        </div>

        <h3>Preset</h3>
        <Segments
          label="Preset"
          options={app.engine.presets.map((name) => [name, words(name)])}
          value={preset}
          onChange={choosePreset}
        />
        <p class="blurb">{BLURBS[preset]}</p>
        <h3>Galaxy</h3>
        <RulesChoice rules={rules} onChange={setRules} />
        {problem && (
          <p class="why" role="alert">
            {problem}
          </p>
        )}
        <div class="row launch">
          <Button primary why={problem} onClick={() => app.launch()}>
            New game
          </Button>
          <ImportButton />
        </div>
        <Join />
      </form>
      {preset === "raid" && typeof app.preview !== "string" && (
        <section class="card" aria-label="Profile">
          <h2>Profile</h2>
          <ProfileSheet session={app.preview.session} />
        </section>
      )}
      <PreviewCaption />
    </div>
  );
}
