// Save slots in the browser's IndexedDB, and files for the player to keep.
import { getMany, set } from "idb-keyval";
import type { LocalLink } from "../link/local";
import type { Session } from "./session";

export const AUTOSAVE = "Autosave";
export const SLOTS = ["Slot 1", "Slot 2", "Slot 3", AUTOSAVE];

const MOST_SAVE_MIB = 256;

export interface Save {
  slot: string;
  bytes: Uint8Array;
  savedAt: number;
  seed: string;
  system: string;
  day: number;
  credits: number;
}

const keyOf = (slot: string): string => `orrery: ${slot}`;

/** The slots that hold a save, the newest first. */
export async function listSaves(): Promise<Save[]> {
  const saves = await getMany<Save | undefined>(SLOTS.map(keyOf));
  return saves.filter((save) => save !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export function storeSave(
  slot: string,
  { world, seed }: LocalLink,
  { atlas, ship, day }: Session,
): Promise<void> {
  const summary = { seed, system: atlas.systemName(ship.system), day, credits: ship.credits };
  return set(keyOf(slot), { slot, bytes: world.save(), savedAt: Date.now(), ...summary });
}

/** Refuses a file that is too large, before any of it is read. */
export function limited(file: File, mib: number): File {
  if (file.size > mib * 2 ** 20) throw new Error(`the file is larger than ${mib} MiB`);
  return file;
}

export async function readSaveFile(file: File): Promise<Uint8Array> {
  return new Uint8Array(await limited(file, MOST_SAVE_MIB).arrayBuffer());
}

export function download(
  { seed }: LocalLink,
  { day }: Session,
  extension: string,
  parts: BlobPart[],
): void {
  const link = document.createElement("a");
  link.download = `orrery-${seed.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-day-${day}.${extension}`;
  link.href = URL.createObjectURL(new Blob(parts));
  link.click();
  URL.revokeObjectURL(link.href);
}
