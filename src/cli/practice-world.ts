import { join } from "node:path";
import { describeFault, FaultLog } from "../base/faults.ts";
import type { Practice, PracticeOptions } from "../practice/server.ts";

export interface WorldOptions {
  readonly scenario?: string;
  readonly seed?: number;
}

/** A practice server that starts only if somebody wants it. */
export class PracticeOnDemand {
  #started: Promise<Practice> | undefined;

  constructor(
    private readonly home: string,
    private readonly options: Pick<PracticeOptions, "scenario" | "seed" | "accounts" | "ports">,
  ) {}

  readonly start = (): Promise<Practice> => {
    this.#started ??= this.#start();
    return this.#started;
  };

  async close(): Promise<void> {
    await (await this.#started?.catch(() => undefined))?.close();
  }

  async #start(): Promise<Practice> {
    const { startPractice } = await import("../practice/server.ts");
    const { scenario, seed, accounts, ports } = this.options;
    const faults = new FaultLog();
    faults.onFault((fault) => console.error(`Practice server: ${describeFault(fault)}`));
    const certificateFolder = join(this.home, "practice");
    return startPractice({ scenario, seed, accounts, ports, certificateFolder, report: faults.report });
  }
}
