import type { StatusCode } from "./generated/api.ts";

/** What the library throws when it says no. A refused call has changed nothing. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  /**
   * @param status The cause, for code to test.
   * @param message The cause, for people.
   * @param details What a refused command found, such as the credits that are `missing`.
   */
  constructor(
    readonly status: StatusCode,
    message: string,
    readonly details: Readonly<Record<string, number>> = {},
  ) {
    super(message);
  }
}
