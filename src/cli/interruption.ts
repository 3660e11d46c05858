import { once } from "node:events";

/** npm passes on the Ctrl+C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MILLISECONDS = 1000;
const INTERRUPTED = 130;

/** Aborts on the first Ctrl+C or request to terminate. A later one ends the process without waiting for the clean-up. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MILLISECONDS) process.exit(INTERRUPTED);
    controller.abort();
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, interrupt);
  return controller.signal;
}

export async function aborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
}
