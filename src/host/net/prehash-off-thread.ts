import { createHash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../base/errors.ts";
import type { HashSpec } from "../../protocol/auth/hash-spec.ts";
import { LoginError } from "../../protocol/link.ts";
import { packageFile } from "../package-files.ts";
import { type Limit, within } from "./waiting.ts";

/** Leaves a slow machine time for the dearest hash that is allowed. */
const HASH_LIMIT: Limit = { milliseconds: 180_000, sentence: "Checking the password took too long." };

export async function prehashOffThread(
  password: string,
  spec: HashSpec,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  // One SHA-256 holds this thread for less time than starting another would.
  if (spec.name === "sha256") return createHash("sha256").update(password).digest();
  const worker = new Worker(packageFile("dist", "prehash.worker.js"), { workerData: { password, spec }, execArgv: [] });
  try {
    const answer = once(worker, "message").catch((error) => {
      throw new LoginError(`The password could not be hashed as the server asks: ${messageOf(error)}`);
    });
    const [hash] = await within(answer, HASH_LIMIT, signal);
    return hash;
  } finally {
    await worker.terminate();
  }
}
