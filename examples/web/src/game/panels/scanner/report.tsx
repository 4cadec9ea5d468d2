// What each tier of scanner shows, or last showed, of one contact.
import type { JSX } from "preact";
import type { Blip } from "../../../engine";
import { count, duration, listed, plural, words } from "../../format";
import { AGES, blipColor, blipName, warshipWith } from "../../session/contacts";
import type { Session } from "../../session/session";
import { useSession } from "../../ui/context";
import { Facts, Swatch } from "../../ui/widgets";

type Readings = Record<string, string | false | null | undefined>;

function identity(
  { atlas }: Session,
  { shown, kind, faction, doctrine, pilot, ship_class }: Blip,
): Readings {
  if (!shown.includes("identity")) return { Scan: "Unknown" };
  return {
    Class: ship_class,
    Pilot: kind !== "player" && pilot,
    Faction: faction
      ? atlas.label("factions", faction)
      : doctrine && atlas.label("doctrines", doctrine),
  };
}

function hold({ views, atlas }: Session, { id: ship, minerals }: Blip): Readings {
  const lots = views
    .list("scanned_cargo", { ship })
    .map(({ good, amount }) => `${count(amount)} ${atlas.label("goods", good)}`);
  return { Hold: listed(minerals ? [...lots, plural(minerals, "mineral")] : lots) || "Empty" };
}

function battle({ views, atlas }: Session, blip: Blip): Readings {
  const share = (left: number, most: number): string | false =>
    most > 0 && `${count(left)} of ${count(most)}`;
  const modules = views
    .list("scanned_modules", { ship: blip.id })
    .map(({ module }) => atlas.label("modules", module));
  return {
    Shields: share(blip.shields, blip.max_shields),
    Armour: share(blip.armour, blip.max_armour),
    Hull: share(blip.hull, blip.max_hull),
    Speed: count(blip.speed),
    Modules: listed(modules) || "None",
  };
}

/** The scanners that would show more of a ship that can be read at all. */
function lacking({ kind, shown }: Blip): string[] {
  if (kind === "station" || kind === "hazard" || !shown.includes("identity")) return [];
  return [
    !shown.includes("hold") && "a cargo scanner",
    !shown.includes("battle") && kind !== "trader" && "a battle scanner",
  ].filter((scanner) => scanner !== false);
}

export function ScanReport({ blip }: { blip: Blip }): JSX.Element {
  const session = useSession();
  const stance = warshipWith(session, blip.id)?.stance;
  const more = lacking(blip);
  return (
    <>
      <h4>
        <Swatch color={blipColor(session, blip)} /> <bdi>{blipName(blip)}</bdi>{" "}
        <b class="tag muted">{stance ? words(stance) : AGES[blip.age]}</b>
      </h4>
      {blip.doctrine && (
        <small>{session.atlas.rules.combat.doctrines[blip.doctrine].description}</small>
      )}
      <Facts
        of={{
          Seen:
            blip.age !== "live" &&
            `${duration(-session.secondsUntil(blip.tick))} ago, in ${session.atlas.systemName(blip.system)}`,
          ...identity(session, blip),
          ...(blip.shown.includes("hold") && hold(session, blip)),
          ...(blip.shown.includes("battle") && battle(session, blip)),
        }}
      />
      {more.length > 0 && <small>With {listed(more)} you would see more.</small>}
    </>
  );
}
