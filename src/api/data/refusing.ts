import { ApiError } from "../core/handle.ts";

/** Runs a verb's work, and puts the verb's name before whatever reason it fails with. The work calls no caller's code. */
export function refusing<T>(verb: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw refusal(verb, error);
  }
}

/** The errors that are reasons. Any other, such as a spent budget, a stack overflow or a finished refusal, stays as it is. */
const REASONS = ["Error", "SqlError", "WireError", "RE2JSSyntaxException"];

export function isReason(error: unknown): error is Error {
  return error instanceof Error && REASONS.includes(error.name);
}

export function refusal(verb: string, error: unknown): unknown {
  if (!isReason(error)) return error;
  return new ApiError(`${verb}: ${error.message.replace(/\.$/, "")}.`, { cause: error });
}
