import { once } from "node:events";
import { isIP, type Socket } from "node:net";
import { connect as startTls } from "node:tls";
import ipaddr from "ipaddr.js";
import { isTransportHeader } from "../../../api/data/network/headers.ts";
import { originOf, requireApproved } from "../../../api/data/network/origins.ts";
import type { Destination } from "../../../api/data/network/services.ts";
import type { Wire } from "./wire.ts";

/** All IPv6 addresses that are routed on the internet lie here. It leaves out the IPv4-mapped, -compatible and NAT64 ones. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** An address that has not answered by now is passed over if there is another, as on a network with broken IPv6. */
const ATTEMPT_MILLISECONDS = 2000;

const USER_AGENT = "stenness-addon/1";

/** Not private, loopback, link-local, multicast, reserved, or a tunnel that could carry one of those. */
function isPublicAddress(text: string): boolean {
  if (!isIP(text) || text.includes("%")) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/**
 * The only way that an addon's bytes leave. The name is resolved once, every address it has is checked, and the
 * connection goes to one of those very addresses. The caller owns the socket.
 */
export async function dial(wire: Wire, url: URL, hosts: Destination["hosts"], signal: AbortSignal): Promise<Socket> {
  requireApproved(url, hosts);
  const { secure, host, port } = originOf(url);
  const name = host.replace(/^\[|\]$/g, "");
  const addresses = isIP(name) ? [name] : await resolve(wire, name, signal);
  if (!addresses.every(isPublicAddress)) throw new Error(`blocked address: ${host} is not on the public internet`);
  const socket = await connectToAny(wire, addresses, port, signal);
  if (!secure) return socket;
  const ca = wire.authorities && [...wire.authorities];
  const servername = isIP(name) ? undefined : name;
  return whenReady(startTls({ socket, host: name, servername, ca, rejectUnauthorized: true }), "secureConnect", signal);
}

/** Header values go out as UTF-8. */
export function headersFor(url: URL, own: Destination["headers"]): Record<string, string> {
  const allowed = own.filter(([name]) => !isTransportHeader(name));
  const encoded = allowed.map(([name, value]) => [name, Buffer.from(value).toString("latin1")]);
  return { Host: url.host, "User-Agent": USER_AGENT, ...Object.fromEntries(encoded) };
}

/** A look-up cannot be cancelled, only left behind. */
async function resolve(wire: Wire, name: string, signal: AbortSignal): Promise<readonly string[]> {
  signal.throwIfAborted();
  const addresses = await new Promise<readonly string[]>((found, fail) => {
    signal.addEventListener("abort", () => fail(signal.reason), { once: true });
    wire.resolve(name).then(found, () => found([]));
  });
  if (addresses.length === 0) throw new Error(`the name ${name} could not be resolved`);
  return addresses;
}

async function connectToAny(
  wire: Wire,
  addresses: readonly string[],
  port: number,
  signal: AbortSignal,
): Promise<Socket> {
  const [address, ...others] = addresses;
  signal.throwIfAborted();
  const socket = wire.connect(address!, port);
  const impatience =
    others.length > 0 ? setTimeout(() => socket.destroy(new Error("no answer")), ATTEMPT_MILLISECONDS) : undefined;
  try {
    return await whenReady(socket, "connect", signal);
  } catch (error) {
    if (others.length === 0) throw error;
    // The other family first: if one of a family's addresses is out of reach, all tend to be.
    const next = others.toSorted((a, b) => Number(isIP(a) === isIP(address!)) - Number(isIP(b) === isIP(address!)));
    return connectToAny(wire, next, port, signal);
  } finally {
    clearTimeout(impatience);
  }
}

async function whenReady(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // Whoever uses the socket hears of errors too. This covers the moments when nobody does.
  socket.on("error", () => socket.destroy());
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
