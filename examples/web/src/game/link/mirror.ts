// The relay's latest answers to what the game reads. Reading never waits: it gives the answer that
// is here, and marks the question to be asked again.
import { Refusal } from "../../engine";
import type { Channel, Outcome, Request } from "./channel";

interface Question {
  request: Request;
  /** The same for questions that differ in their area alone. */
  family: string;
  outcome?: Outcome;
  /** In seconds. */
  due: number;
  /** In rounds of asking. */
  lastRead: number;
  /** It is never forgotten. */
  kept?: boolean;
}

export type Area = Record<"left" | "top" | "right" | "bottom", number>;

/** Well within the relay's limits on a batch and on a message. */
const MOST_AT_ONCE = 200;
const ROUNDS_KEPT = 30;
/** A long table is asked for less often, to keep to this rate. */
const VALUES_A_SECOND = 8000;

/** A refusal that says nothing of the world. */
export const isPassing = (outcome: Outcome): boolean =>
  outcome instanceof Refusal && ["too_frequent", "cancelled"].includes(outcome.status);

const valuesIn = (outcome: Outcome): number =>
  Array.isArray(outcome) ? outcome.length * Object.keys(outcome[0] ?? {}).length : 0;

/** Grows an area out to a coarse grid, so that a moving camera seldom asks anything new. */
function coarse({ left, top, right, bottom }: Area): Area {
  const step = 2 ** Math.ceil(Math.log2(Math.max(right - left, bottom - top) / 8 || 1));
  const down = (edge: number): number => Math.floor(edge / step) * step;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

export class Mirror {
  /** Whether something that was read has no answer yet. */
  missing = false;
  private readonly questions = new Map<string, Question>();
  private round = 0;

  constructor(private readonly channel: Channel) {}

  /** Undefined until the first answer comes. Meanwhile another area's rows stand in. */
  read(method: string, params: object = {}): Outcome {
    const { outcome, family } = this.question(method, params);
    if (outcome !== undefined) return outcome;
    this.missing = true;
    if (!("left" in params)) return undefined;
    return [...this.questions.values()].findLast(
      (other) => other.family === family && other.outcome !== undefined,
    )?.outcome;
  }

  /** Has an answer ready for the first read. */
  keep(method: string, params: object, outcome: Outcome): void {
    Object.assign(this.question(method, params), { outcome, kept: true, lastRead: -Infinity });
  }

  /** Asks again what was read since the last round, or with `all` whatever was read of late. */
  async refresh(now: number, all: boolean): Promise<void> {
    const round = this.round++;
    const isStale = ({ lastRead }: Question): boolean => lastRead < round - ROUNDS_KEPT;
    for (const [key, question] of this.questions)
      if (isStale(question) && !question.kept) this.questions.delete(key);
    const asked = [...this.questions.values()]
      .filter((each) => (all ? !isStale(each) : each.lastRead === round && each.due <= now))
      .sort((a, b) => a.due - b.due)
      .slice(0, MOST_AT_ONCE);
    this.missing = false;
    const outcomes = await this.channel.send(asked.map(({ request }) => request));
    outcomes.forEach((outcome, index) => {
      if (!isPassing(outcome))
        Object.assign(asked[index], { outcome, due: now + valuesIn(outcome) / VALUES_A_SECOND });
    });
  }

  private question(method: string, given: object): Question {
    const { left, top, right, bottom, ...rest } = given as Area;
    const area = left === undefined ? undefined : coarse({ left, top, right, bottom });
    const family = method + JSON.stringify(rest);
    const key = family + JSON.stringify(area);
    const question = this.questions.get(key) ?? {
      request: { method, params: { ...rest, ...area } },
      family,
      due: 0,
      lastRead: 0,
    };
    question.lastRead = this.round;
    this.questions.set(key, question);
    return question;
  }
}
