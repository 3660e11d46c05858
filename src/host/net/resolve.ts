import { lookup } from "node:dns/promises";
import type { Address } from "../../protocol/auth/client.ts";
import { LoginError } from "../../protocol/link.ts";
import { isPort } from "./address.ts";
import { within } from "./waiting.ts";

const LOOKUP_LIMIT = 10_000;
/** Each game address that stays silent costs 10 s, and a real list has a few. */
const MAX_ADDRESSES = 8;

/** The IP addresses of a host. */
export async function resolveHost(host: string, signal: AbortSignal | undefined): Promise<string[]> {
  const sentence = `The server ${host} could not be found. Check its name and your network.`;
  // Node answers an empty name with no error.
  if (host === "") throw new LoginError("The server's name is empty.");
  const found = lookup(host, { all: true }).catch(() => Promise.reject(new LoginError(sentence)));
  const entries = await within(found, { milliseconds: LOOKUP_LIMIT, sentence }, signal);
  return entries.slice(0, MAX_ADDRESSES).map((entry) => entry.address);
}

/** The IP addresses of these servers in the order to try them: those at `preferredIp` first. Unusable ones are left out. */
export async function resolveGameServers(
  servers: readonly Address[],
  preferredIp: string | undefined,
  signal: AbortSignal | undefined,
): Promise<Address[]> {
  const lookups = servers
    .filter(({ port }) => isPort(port))
    .slice(0, MAX_ADDRESSES)
    .map(async ({ host, port }) => (await resolveHost(host, signal)).map((ip) => ({ host: ip, port })));
  const found = (await Promise.allSettled(lookups)).flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  signal?.throwIfAborted();
  const distinct = [...new Map(found.map((address) => [`${address.host} ${address.port}`, address])).values()];
  return distinct
    .sort((a, b) => Number(b.host === preferredIp) - Number(a.host === preferredIp))
    .slice(0, MAX_ADDRESSES);
}
