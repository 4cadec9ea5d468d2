// Seeds that are easy to say.

const SEED_WORDS = "amber andromeda cinder drift ember halcyon lantern lyra meridian vega".split(
  " ",
);

export function randomSeed(): string {
  const roll = (sides: number): number => Math.floor(Math.random() * sides);
  return `${SEED_WORDS[roll(SEED_WORDS.length)]}-${roll(1000)}`;
}
