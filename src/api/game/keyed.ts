import { Handle } from "../core/handle.ts";
import type { SessionScope } from "./session-scope.ts";

/** A handle that finds its subject anew at each read, by the server's number or word for it. */
export abstract class Keyed<Key extends number | string> extends Handle {
  constructor(
    protected readonly within: SessionScope,
    protected readonly serverKey: Key,
  ) {
    super(within.scope);
  }

  protected override get identity(): number | string | undefined {
    return this.serverKey;
  }
}
