// Numbers and keys as a player reads them.

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
export const count = (value: number): string => whole.format(value);
export const roughly = (value: number): string => compact.format(value);
export const credits = (value: number): string => `${count(value)} cr`;
export const signed = (value: number): string => (value > 0 ? "+" : "") + count(value);
export const range = (px: number): string => (px < 1000 ? count(px) : `${(px / 1000).toFixed(1)}k`);
export const plural = (n: number, noun: string): string =>
  `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

/** A chance that is neither 0 nor 1 is never rounded to either. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1 - 1e-9) return ">99.9%";
  const fine = share < 0.1 || share > 0.99;
  return `${Number((share * 100).toFixed(fine ? 1 : 0))}%`;
}

export function duration(seconds: number): string {
  const all = Math.max(0, Math.ceil(seconds));
  if (all < 100) return `${all} s`;
  return all < 6000 ? `${Math.round(all / 60)} min` : `${Math.round(all / 3600)} h`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "cloud_base" as "Cloud base". */
export const words = (key: string): string => capital(key.replaceAll("_", " "));

/** One of the library's messages as a sentence. */
export const sentence = (message: string): string => capital(message).replace(/[^.?]$/, "$&.");

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function compassPoint(bearing: number): string {
  const points = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"];
  return points[(Math.round(bearing / (Math.PI / 4)) + 8) % 8];
}
