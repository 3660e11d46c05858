import { callback, opaque } from "./core/checks.ts";
import { Handle } from "./core/handle.ts";
import type { ClientHost } from "./core/host.ts";
import type { Language } from "./core/language.ts";
import type { Caller } from "./core/permissions.ts";
import { Scope } from "./core/scope.ts";
import { declareVerbs } from "./core/verbs.ts";
import { type Truthy, WAIT_OPTIONS, type WaitOptions, waitUntil } from "./core/waiting.ts";
import { Sessions } from "./session.ts";
import { ClientUi } from "./ui/client-ui.ts";

/** A failure that was contained, or something from the server that is not understood. */
export interface Problem {
  readonly where: string;
  readonly message: string;
  readonly count: number;
}

/** Lines for the user. */
export class Log extends Handle {
  /** Writes a line, tagged with who wrote it. */
  write(value: unknown): this {
    this.scope.log(this.scope.language.describe(value));
    return this;
  }
}

declareVerbs(Log, "Log", { write: { args: [["value", opaque]] } });

/** The top of the API: what a script's default export is given. */
export class Client extends Handle {
  constructor(host: ClientHost, caller: Caller, language?: Language) {
    super(new Scope(host, caller, language));
  }

  session(): Sessions {
    return this.scope.single(Sessions);
  }

  /** The screen as a whole. */
  ui(): ClientUi {
    return this.scope.single(ClientUi);
  }

  log(): Log {
    return this.scope.single(Log);
  }

  /** Each source of trouble so far, once. */
  problems(): Problem[] {
    return this.scope.client.faults.list().map(({ where, message, count }) => ({ where, message, count }));
  }

  /** Asks `condition` after every tick until it gives something truthy, and gives that. */
  waitFor<T>(condition: () => T, options?: WaitOptions): Promise<Truthy<T>> {
    return waitUntil(this.scope.client, String(condition).slice(0, 200), condition, options);
  }
}

declareVerbs(Client, "Client", {
  problems: { args: [], typescriptOnly: true },
  waitFor: { args: [["condition", callback<() => unknown>()], WAIT_OPTIONS], typescriptOnly: true },
});
