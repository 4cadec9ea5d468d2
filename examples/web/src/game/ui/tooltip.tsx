// Describes what is under the pointer, on the canvas or among the buttons.
import type { ComponentChildren, JSX } from "preact";
import { compassPoint, percent, roughly, sentence, words } from "../format";
import { ScanReport } from "../panels/scanner/report";
import { ContactFacts } from "../panels/traders";
import type { Point } from "../render/plane";
import type { Subject } from "../render/scene";
import { blipWith } from "../session/contacts";
import { describeOrder, orderOf, shipName } from "../session/fleet";
import { gateTrouble, gateWith, isDead } from "../session/gates";
import { orderFor } from "../session/orders";
import { isRaided } from "../session/raids";
import { useApp, useGame, useSession } from "./context";
import { KnownPrices, SystemFacts } from "./star-card";
import { Facts } from "./widgets";

type Tip = (props: { id: number }) => JSX.Element | null;

const StarTip: Tip = ({ id }) => (
  <>
    <SystemFacts id={id} />
    <KnownPrices id={id} />
  </>
);

const LaneTip: Tip = ({ id }) => {
  const { session, map } = useGame();
  const lane = session.views.list("chart", map.camera.area(0.5)).find((lane) => lane.id === id);
  if (!lane) return null;
  const faults = (
    [
      [lane.a, lane.gate_a],
      [lane.b, lane.gate_b],
    ] as const
  )
    .filter(([, state]) => isDead(state))
    .map(([system, state]) => `${words(state)} in ${session.atlas.systemName(system)}`);
  const gates =
    faults.join(". ") || (lane.open ? "Open" : lane.key ? "Closed" : "You lack the key");
  return (
    <>
      <h2>
        {session.atlas.systemName(lane.a)} – {session.atlas.systemName(lane.b)}
      </h2>
      <Facts of={{ Lane: words(lane.state), Danger: percent(lane.danger), Gates: gates }} />
    </>
  );
};

const CloudTip: Tip = ({ id }) => {
  const { views } = useSession();
  const [contact] = views.list("contacts", { trader: id });
  if (!contact) return null;
  return (
    <>
      <h2>{contact.name}</h2>
      <ContactFacts contact={contact} />
      <p class="good">Click for its branch tree.</p>
    </>
  );
};

const ContactTip: Tip = ({ id }) => {
  const blip = blipWith(useSession(), id);
  if (!blip) return null;
  return (
    <>
      <ScanReport blip={blip} />
      <p class="good">Click to choose it.</p>
    </>
  );
};

const ShipTip: Tip = ({ id }) => {
  const session = useSession();
  const order = orderOf(session, id);
  return (
    <>
      <h2>{shipName(session, id)}</h2>
      {order && <p>{describeOrder(session, order)}.</p>}
      <p class="good">Click to take its helm.</p>
    </>
  );
};

const HoleTip: Tip = () => (
  <>
    <h2>Black hole</h2>
    <p>
      Its well slows a ship to a crawl, and its horizon can't be crossed. A ship can always get out.
    </p>
  </>
);

const ObjectTip: Tip = ({ id }) => {
  const session = useSession();
  const { atlas } = session;
  const body = session.body(id);
  if (!body) return null;
  const gate = gateWith(session, id);
  const order = orderFor(body, gate);
  const verdict = session.check(order.command);
  return (
    <>
      <h2>{body.name}</h2>
      <Facts
        of={{
          Type: body.planet_class
            ? atlas.label("planet_classes", body.planet_class)
            : words(body.kind),
          "Leads to": body.to && atlas.systemName(body.to),
          State: gate && (gateTrouble(gate) ?? "Operational"),
          Settlement: body.population && `${words(body.settlement)} of ${roughly(body.population)}`,
          Owner: body.owner && atlas.label("factions", body.owner),
          Raid:
            body.kind === "derelict" &&
            (isRaided(session, id) ? "Over" : "Waits for your flagship's drone"),
          Market: body.port && atlas.has("economy") && "Yes",
        }}
      />
      {verdict.ok ? (
        <p class="good">Click to {order.label.toLowerCase()}.</p>
      ) : (
        <p class="why">{sentence(verdict.refusal.message)}</p>
      )}
    </>
  );
};

const EchoTip: Tip = ({ id }) => {
  const { signals } = useSession();
  const echo = signals.all.at(id);
  if (!echo) return null;
  return (
    <>
      <h2>Signal to the {compassPoint(echo.bearing)}</h2>
      <p>Something undiscovered lies this way, at an unknown distance.</p>
      {signals.canFollow(echo) ? (
        <p class="good">Click to follow it.</p>
      ) : (
        <p class="why">It is beyond your tether.</p>
      )}
    </>
  );
};

const TIPS: Record<Subject["kind"], Tip> = {
  star: StarTip,
  lane: LaneTip,
  cloud: CloudTip,
  contact: ContactTip,
  ship: ShipTip,
  hole: HoleTip,
  object: ObjectTip,
  echo: EchoTip,
};

/** It opens toward the middle of the screen, where there is room. */
function Bubble({ at, children }: { at: Point; children: ComponentChildren }): JSX.Element {
  const away = (place: number, size: number): string =>
    place > size / 2 ? "calc(-100% - 16px)" : "16px";
  const translate = `${away(at.x, innerWidth)} ${away(at.y, innerHeight)}`;
  return (
    <div
      class="card tooltip"
      role="tooltip"
      style={{ left: `${at.x}px`, top: `${at.y}px`, translate }}
    >
      {children}
    </div>
  );
}

export function Tooltip(): JSX.Element | null {
  const {
    explained,
    stage: { pointer, hovered },
    game,
  } = useApp();
  if (pointer && hovered && game) {
    const Content = TIPS[hovered.kind];
    return (
      <Bubble at={pointer}>
        <Content id={hovered.id} />
      </Bubble>
    );
  }
  const why = explained?.isConnected && explained.getAttribute("aria-description");
  if (!why) return null;
  const { x, y, width, height } = explained.getBoundingClientRect();
  return (
    <Bubble at={{ x: x + width / 2, y: y + height / 2 }}>
      <p class="why">{why}</p>
    </Bubble>
  );
}
