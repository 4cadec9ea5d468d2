// Switches that outlast the page. Each is on until the player turns it off.
import { get, set } from "idb-keyval";

export type Setting = "glow" | "guide";

const KEY = "orrery: switched off";

// Storage that fails is reported by the save slots, so here it only means the defaults.
const off = new Set<Setting>(await get<Setting[]>(KEY).catch(() => []));

export const settings = {
  get: (name: Setting): boolean => !off.has(name),

  toggle(name: Setting): void {
    if (!off.delete(name)) off.add(name);
    set(KEY, [...off]).catch(() => undefined);
  },
};
