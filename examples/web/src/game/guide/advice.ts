import type { PanelName } from "../game";
import type { Order } from "../session/orders";
import type { Session } from "../session/session";

/** What to do next, and perhaps a button that does it. */
export interface Advice {
  title: string;
  text: string;
  step?: Order | { label: string; run: () => void } | { label: string; panel: PanelName };
  /** The steps of a longer task, and the one that this advice is for. */
  plan?: { steps: string[]; current: number };
}

/** Gives nothing if its subject isn't what matters now. */
export type Adviser = (session: Session) => Advice | undefined;

/** Advice for when only time is needed. */
export function waiting(session: Session, title: string, text: string): Advice {
  const faster = session.speeds.find((speed) => speed > session.speed);
  if (!faster) return { title, text };
  return {
    title,
    text,
    step: { label: `Speed up to ×${faster}`, run: () => (session.speed = faster) },
  };
}
