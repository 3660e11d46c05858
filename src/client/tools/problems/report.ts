import type { ClientHost } from "../../../api/core/host.ts";
import { describeFault, type Fault, printable } from "../../../base/faults.ts";
import { counted } from "../../../base/format.ts";
import { Owner } from "../../../base/owner.ts";
import { listFields } from "../common/format.ts";
import { secretsOf, withoutSecretShapes, withoutSecrets } from "./redact.ts";

export const NO_PROBLEMS = "There are no problems.";

/** For the player's own terminal, so nothing is left out. */
export function listProblems(faults: readonly Fault[]): string {
  const lines = faults.map((fault) => describeFault(fault) + (fault.count > 1 ? ` (${fault.count} times)` : ""));
  return lines.join("\n") || NO_PROBLEMS;
}

/**
 * Writes bug reports that are safe to publish. A fault is cleaned of secrets when it happens, since its session may be
 * gone by the time of the report, and again then, since the client may have learned more.
 */
export class BugReporter extends Owner {
  readonly #cleaned = new WeakMap<Fault, string>();

  constructor(
    private readonly client: ClientHost,
    private readonly about: Readonly<Record<string, string>>,
  ) {
    super();
    const clean = (fault: Fault) => this.#cleaned.set(fault, withoutSecrets(detailsOf(fault), secretsOf(client)));
    this.own(client.faults.onFault(clean));
  }

  write(): string {
    const secrets = secretsOf(this.client);
    const faults = this.client.faults.list();
    const entries = faults.map((fault) => {
      const text = withoutSecretShapes(withoutSecrets(this.#cleaned.get(fault) ?? detailsOf(fault), secrets));
      return `${fault.count} × ${text.split("\n").map(printable).join("\n    ")}`;
    });
    const heading = faults.length > 0 ? `${counted(faults.length, "problem")}:` : NO_PROBLEMS;
    return ["Stenness bug report", listFields(Object.entries(this.about)), heading, ...entries].join("\n\n");
  }
}

function detailsOf({ where, message, stack }: Fault): string {
  return [`${where}: ${message}`, ...stack].join("\n");
}
