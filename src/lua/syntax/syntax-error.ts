import { toText } from "../values/text.ts";

/** Source that cannot be compiled. The message is Lua's: `file:line: reason near 'token'`. */
export class LuaSyntaxError extends Error {
  override readonly name = "LuaSyntaxError";
  readonly file: string;
  readonly reason: string;

  /** `file` and `reason` come as byte strings. */
  constructor(
    file: string,
    readonly line: number,
    reason: string,
  ) {
    super(toText(`${file}:${line}: ${reason}`));
    this.file = toText(file);
    this.reason = toText(reason);
  }
}
