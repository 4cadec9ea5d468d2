// The ships in sight and on record, and what can be done about the chosen one.
import type { JSX } from "preact";
import type { Blip } from "../../../engine";
import { range, words } from "../../format";
import { distance } from "../../render/plane";
import { AGES, blipColor, blipName, blipWith, inSight, warshipWith } from "../../session/contacts";
import { useGame } from "../../ui/context";
import { Swatch } from "../../ui/widgets";
import { Actions, Weapons } from "./actions";
import { Parleys } from "./parley";
import { ScanReport } from "./report";

const MOST_LISTED = 30;

function Line({ blip }: { blip: Blip }): JSX.Element {
  const game = useGame();
  const { session } = game;
  const stance = warshipWith(session, blip.id)?.stance;
  const note = blip.age === "live" ? words(stance ?? blip.kind) : AGES[blip.age];
  const here = blip.system === session.ship.system;
  return (
    <li>
      <button
        class="row"
        aria-pressed={blip.id === game.contact}
        style={{ opacity: 0.5 + blip.strength / 2 }}
        onClick={() => game.select(blip.id)}
      >
        <Swatch color={blipColor(session, blip)} />
        <bdi class="grow clipped">{blipName(blip)}</bdi>
        <small>
          {note} ·{" "}
          {here ? range(distance(blip, session.ship)) : session.atlas.systemName(blip.system)}
        </small>
      </button>
    </li>
  );
}

function List({ title, blips }: { title: string; blips: Blip[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul class="blips" aria-label={title}>
        {blips.slice(0, MOST_LISTED).map((blip) => (
          <Line key={blip.id} blip={blip} />
        ))}
        {blips.length > MOST_LISTED && (
          <li class="muted">And {blips.length - MOST_LISTED} more.</li>
        )}
        {!blips.length && <li class="muted">Nothing.</li>}
      </ul>
    </>
  );
}

export function Scanner(): JSX.Element {
  const { session, contact } = useGame();
  const { views, atlas } = session;
  const chosen = contact ? blipWith(session, contact) : undefined;
  return (
    <>
      <h2>Scanner</h2>
      {chosen ? (
        <article class="task active" aria-label="Chosen contact">
          <ScanReport blip={chosen} />
          <Actions blip={chosen} />
        </article>
      ) : (
        <p class="muted">Click a ship, or press T, to read what your scanners show of it.</p>
      )}
      <Parleys />
      <Weapons />
      <List title="In sight" blips={inSight(session)} />
      {atlas.has("fog") && (
        <List
          title="Last known"
          blips={views.list("last_known").toSorted((a, b) => b.tick - a.tick)}
        />
      )}
    </>
  );
}
