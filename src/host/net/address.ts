import { isIP, isIPv6 } from "node:net";
import { domainToASCII } from "node:url";
import type { Address } from "../../protocol/auth/client.ts";

export const OFFICIAL_HOST = "game.havenandhearth.com";
export const AUTH_PORT = 1871;
export const GAME_PORT = 1870;

const MAX_NAME_LENGTH = 253;

/** Reads `host`, `host:port`, `[v6]`, `[v6]:port` or a bare IPv6 address. The host comes back in lower case. */
export function parseAddress(text: string): { host: string; port?: number } {
  const typed = text.trim();
  const refuse = (reason: string): never => {
    throw new Error(`"${typed.slice(0, MAX_NAME_LENGTH)}" is not a server address: ${reason}.`);
  };
  if (typed === "") throw new Error("The server address is empty. Give a host, or host:port.");
  if (typed.includes("/")) refuse("give only a host, or host:port");
  if (isIPv6(typed)) return { host: typed.toLowerCase() };

  const parts = /^(?:\[([^\]]*)\]|([^:[\]]*))(?::([^:]*))?$/.exec(typed);
  const [, bracketed, name = "", portText] = parts ?? refuse("write an IPv6 address with a port as [address]:port");
  if (bracketed !== undefined && !isIPv6(bracketed)) refuse("what is in the brackets is not an IPv6 address");
  const host = bracketed?.toLowerCase() ?? hostName(name) ?? refuse("the host is neither a name nor an IP address");
  if (portText === undefined) return { host };
  if (!/^\d+$/.test(portText) || !isPort(Number(portText))) refuse("the port must be a number from 1 to 65535");
  return { host, port: Number(portText) };
}

function hostName(typed: string): string | undefined {
  if (isIP(typed)) return typed;
  if (typed.length > MAX_NAME_LENGTH || !/^[\p{L}\p{M}\p{N}_.-]+$/u.test(typed)) return undefined;
  // A final dot means the same host, but certificates leave it out.
  const name = domainToASCII(typed).replace(/\.$/, "");
  // The URL standard would take "1871" or "127.1" for an IP address.
  return name.split(".").includes("") || isIP(name) ? undefined : name;
}

export function isPort(port: number): boolean {
  return Number.isInteger(port) && port >= 1 && port <= 0xffff;
}

/** As `parseAddress` reads it. */
export function formatAddress({ host, port }: Address): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}
