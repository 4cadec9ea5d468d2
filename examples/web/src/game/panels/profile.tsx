// The profile's totals, its achievements, and the unlocks that its shards buy.
import type { JSX } from "preact";
import type { Achievement } from "../../engine";
import { count, duration, plural, words } from "../format";
import type { Totals } from "../session/profile";
import type { Session } from "../session/session";
import { Button } from "../ui/button";
import { useApp, useSession } from "../ui/context";

const ACHIEVEMENTS: Record<Achievement, string> = {
  extraction: "Get out",
  slayer: "Destroy the boss",
  surveyor: "Enter every room",
  archivist: "Get out with every data fragment",
  untouched: "Get out without taking a hit",
};

function Unlocks({ session, totals }: { session: Session; totals: Totals }): JSX.Element {
  const { profile } = useApp();
  const wares = session.views.list("upgrades").filter(({ shards }) => shards);
  return (
    <ul>
      {wares.map(({ upgrade, label, description, shards }) => (
        <li key={upgrade} class="row">
          <span class="grow">
            {label} <small class="sub">{description}</small>
          </span>
          {totals.unlocks.includes(upgrade ?? "") ? (
            <span class="good">Unlocked</span>
          ) : (
            <Button
              name={`Unlock ${label}`}
              why={shards > totals.shards && `You need ${count(shards - totals.shards)} more.`}
              onClick={() => profile.settle(upgrade ?? undefined)}
            >
              {plural(shards, "shard")}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ProfileSheet({ session }: { session: Session }): JSX.Element {
  const { profile } = useApp();
  const { totals, trouble } = profile;
  const erase = (): unknown => confirm("Erase the profile for good?") && profile.erase();
  return (
    <div class="profile" role="group" aria-label="Your profile">
      {trouble && (
        <div class="row">
          <p class="bad grow">{trouble} The profile is left as it is.</p>
          {!totals && <Button onClick={erase}>Erase it</Button>}
        </div>
      )}
      {totals && (
        <>
          <p>
            <b class="warm">{plural(totals.shards, "shard")}</b>. Raids won: {count(totals.won)}.
            Lost: {count(totals.lost)}. {totals.won > 0 && `Fastest: ${duration(totals.fastest)}.`}
          </p>
          <ul class="row wrap" aria-label="Achievements">
            {Object.entries(ACHIEVEMENTS).map(([name, task]) => {
              const earned = totals.achievements.includes(name as Achievement);
              return (
                <li key={name} class={earned ? "tag good" : "tag muted"} title={task}>
                  {earned && "✓ "}
                  {words(name)}
                </li>
              );
            })}
          </ul>
          <h3>Unlock for future offers</h3>
          <Unlocks session={session} totals={totals} />
        </>
      )}
    </div>
  );
}

export function Profile(): JSX.Element {
  return (
    <>
      <h2>Profile</h2>
      <p class="muted">Dock at a derelict to raid it. Its shards last from one game to the next.</p>
      <ProfileSheet session={useSession()} />
    </>
  );
}
