// The text by each star: its name, and the last-known price of one good with its age.
import type { Rows } from "../link/link";
import { count, duration } from "../format";
import { palette, ramp } from "../render/palette";
import { shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Session } from "../session/session";
import { starRadius } from "./stars";

/** Below this scale, only the systems that matter to the player are named. */
export const CAPTION_SCALE = 48;
/** A price this many seconds old is drawn at its faintest. */
const STALE = 300;

export const priceColor = (dearness: number): number =>
  ramp([palette.green, palette.text, palette.amber], (dearness + 1) / 2);

export function drawNames(
  frame: Frame,
  { atlas }: Session,
  systems: number[],
  color: number,
): void {
  const { painter, camera } = frame;
  for (const id of systems) {
    const at = shifted(camera.toScreen(atlas.star(id)), 0, -starRadius(camera.scale) - 14);
    if (camera.sees(at, 40)) painter.labels.add(atlas.systemName(id), at, color);
  }
}

interface Quote {
  least: number;
  most: number;
  age: number;
}

function quotesBySystem({ count, columns }: Rows<"prices">): Map<number, Quote> {
  const quotes = new Map<number, Quote>();
  for (let row = 0; row < count; row++) {
    const [system, price, age] = [columns.system(row), columns.price(row), columns.age(row)];
    const quote = quotes.get(system) ?? { least: price, most: price, age };
    quotes.set(system, {
      least: Math.min(quote.least, price),
      most: Math.max(quote.most, price),
      age: Math.max(quote.age, age),
    });
  }
  return quotes;
}

export function drawPrices(frame: Frame, session: Session, prices: Rows<"prices">): void {
  const { painter, camera } = frame;
  const { atlas } = session;
  for (const [system, { least, most, age }] of quotesBySystem(prices)) {
    const at = shifted(camera.toScreen(atlas.star(system)), 0, starRadius(camera.scale) + 14);
    const span = [...new Set([count(least), count(most)])].join("–");
    const seconds = Math.ceil(session.seconds(age) / 5) * 5;
    const color = priceColor(atlas.dearness(prices.columns.good(0), Math.sqrt(least * most)));
    const alpha = 1 - 0.55 * Math.min(1, seconds / STALE);
    painter.labels.add(`${span} cr · ${duration(seconds)}`, at, color, alpha);
  }
}
