// Save slots, and saves as files.
import type { JSX } from "preact";
import { count, credits } from "../format";
import type { LocalLink } from "../link/local";
import { AUTOSAVE, SLOTS, type Save, download } from "../session/saves";
import { Button } from "../ui/button";
import { useApp, useSession } from "../ui/context";
import { FileButton } from "../ui/file-button";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SaveSummary({ save }: { save: Save }): JSX.Element {
  return (
    <span class="grow">
      {save.slot}: {save.system}, day {count(save.day)}, {credits(save.credits)}
      <small class="sub clipped">
        {when.format(save.savedAt)} · {save.seed}
      </small>
    </span>
  );
}

export function ImportButton(): JSX.Element {
  const app = useApp();
  return <FileButton label="Import a save" onFile={(file) => app.load(file)} />;
}

function Slot({ slot }: { slot: string }): JSX.Element {
  const app = useApp();
  const save = app.saves.find((save) => save.slot === slot);
  return (
    <li class="row">
      {save ? <SaveSummary save={save} /> : <span class="grow muted">{slot}: empty</span>}
      {slot !== AUTOSAVE && (
        <Button name={`Save to ${slot}`} onClick={() => app.save(slot)}>
          {save ? "Overwrite" : "Save"}
        </Button>
      )}
      <Button
        name={`Load ${slot}`}
        why={!save && "Nothing is saved here yet."}
        onClick={() => save && app.load(save)}
      >
        Load
      </Button>
    </li>
  );
}

export function Saves({ host }: { host: LocalLink }): JSX.Element {
  const session = useSession();
  return (
    <>
      <ul>
        {SLOTS.map((slot) => (
          <Slot key={slot} slot={slot} />
        ))}
      </ul>
      <div class="row even wrap">
        <Button onClick={() => download(host, session, "orr", [host.world.save()])}>
          Export this game
        </Button>
        <ImportButton />
        <Button onClick={() => download(host, session, "jsonl", host.replay())}>
          Export a replay
        </Button>
      </div>
    </>
  );
}
