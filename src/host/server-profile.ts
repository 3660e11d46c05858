import { isIPv6 } from "node:net";
import { findLocalServer, type LocalServer } from "./local-servers.ts";
import { AUTH_PORT, formatAddress, parseAddress } from "./net/address.ts";
import type { Address, Secret } from "./net/index.ts";

/** What the protocol does not tell a client about a server. */
export interface ServerProfile {
  readonly address: Address;
  /** Where the game is, for a login that skips the auth server. */
  readonly gamePort?: number;
  /** PEM. It is trusted instead of the official authority. */
  readonly certificate?: string;
  readonly resourceUrl: string;
  /** False for a server on this machine, whose URL changes with every start. */
  readonly worthCaching: boolean;
}

/** What the user said about one server that is not the official one. */
export interface ServerSettings {
  /** `host` or `host:port`. */
  readonly server: string;
  /** PEM. */
  readonly certificate?: string;
  readonly resourceUrl?: string;
}

export function profileOfLocal(server: LocalServer, host = "127.0.0.1"): ServerProfile {
  const { authPort, gamePort, certificate, resourceUrl } = server;
  return { address: { host, port: authPort }, gamePort, certificate, resourceUrl, worthCaching: false };
}

/** `settings` count only if they are for this server. */
export async function profileOf(typed: string, home: string, settings?: ServerSettings): Promise<ServerProfile> {
  const { host, port } = parseAddress(typed);
  const address = { host, port: port ?? AUTH_PORT };
  const given = settings && formatAddress(addressOf(settings.server)) === formatAddress(address) ? settings : undefined;
  const local = await findLocalServer(home, host, address.port);
  const usual: ServerProfile = local
    ? profileOfLocal(local, host)
    : { address, resourceUrl: `https://${isIPv6(host) ? `[${host}]` : host}/res/`, worthCaching: true };
  const resources = given?.resourceUrl && { resourceUrl: given.resourceUrl, worthCaching: true };
  return { ...usual, ...resources, certificate: given?.certificate ?? usual.certificate };
}

export function addressOf(typed: string): Address {
  const { host, port = AUTH_PORT } = parseAddress(typed);
  return { host, port };
}

/** As a player would type it. */
export function shortAddress(address: Address): string {
  return address.port === AUTH_PORT ? address.host : formatAddress(address);
}

/** `names` say where each came from. An error never repeats a value. */
export function secretFromHex(
  { token, cookie }: { readonly token?: string; readonly cookie?: string },
  names = { token: "The token", cookie: "The cookie" },
): Secret | undefined {
  const read = (hex: string, name: string): Uint8Array => {
    if (!/^[0-9a-f]{64}$/i.test(hex.trim())) throw new Error(`${name} should be 64 hexadecimal digits.`);
    return Buffer.from(hex.trim(), "hex");
  };
  if (token && cookie)
    throw new Error(`${names.token} and ${names.cookie} are both given. Keep the one to log in with.`);
  if (cookie) return { cookie: read(cookie, names.cookie) };
  return token ? { token: read(token, names.token) } : undefined;
}
