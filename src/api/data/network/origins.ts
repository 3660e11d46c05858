/** One server, or with `subdomains` every server under a domain. */
export interface Origin {
  readonly secure: boolean;
  /** As a URL has it: in lower case, in Punycode, and in brackets if it is an IPv6 address. */
  readonly host: string;
  readonly port: number;
  readonly subdomains: boolean;
}

const HOST_ENTRY = /^(?:(https?):\/\/)?(\*\.)?([^\s/\\?#@*%]+)\/?$/i;

/** What RFC 3986 allows anywhere in a URL. The parser would quietly repair the rest, and might differ from a server. */
const NOT_IN_URLS = /[^\w\-.~:/?#[\]@!$&'()*+,;=%\u00a1-\uffff]|%(?![\da-f]{2})/i;
/** Servers refuse longer ones. */
const MAX_URL_LENGTH = 16_384;

/** Reads a `network.hosts` entry: `[scheme://][*.]host[:port]`. Throws a sentence. */
export function parseHostEntry(entry: string): Origin {
  const [, scheme = "https", wildcard, server] = HOST_ENTRY.exec(entry.trim()) ?? [];
  const address = `${scheme}://${server}`;
  if (server === undefined || !URL.canParse(address)) {
    throw new Error(`"${entry}" is not a host. Write api.example.com, *.example.com or http://example.com:8080.`);
  }
  const origin = { ...originOf(new URL(address)), subdomains: wildcard !== undefined };
  if (origin.subdomains && !/^[^.[]+(\.[^.]+)*\.[^.\d][^.]*$/.test(origin.host)) {
    throw new Error(`"${entry}" covers too much. A wildcard stands before one domain, as in *.example.com.`);
  }
  return origin;
}

/** `wss` counts as `https`. */
export function originOf({ protocol, hostname, port }: URL): Origin {
  const secure = protocol === "https:" || protocol === "wss:";
  return { secure, host: hostname.replace(/\.$/, ""), port: Number(port || (secure ? 443 : 80)), subdomains: false };
}

/** Whether approving `granted` approves all of `wanted`. A wildcard does not cover its own domain. */
export function covers(granted: Origin, wanted: Origin): boolean {
  if (granted.secure !== wanted.secure || granted.port !== wanted.port) return false;
  if (granted.host === wanted.host) return granted.subdomains === wanted.subdomains;
  return granted.subdomains && wanted.host.endsWith(`.${granted.host}`);
}

/** Throws a sentence unless one of the entries covers the URL. Without a list, any URL passes. */
export function requireApproved(url: URL, hosts: readonly string[] | undefined): void {
  const origin = originOf(url);
  if (!hosts || hosts.some((entry) => covers(parseHostEntry(entry), origin))) return;
  const approved = hosts.length > 0 ? `are ${hosts.join(", ")}` : "are none";
  throw new Error(`${url.origin} is not approved. The hosts in the manifest's "network" block ${approved}`);
}

/** Throws a sentence unless the text is a well-formed URL with one of the schemes, and has no user or password in it. */
export function parseUrl(text: string, schemes: readonly string[]): URL {
  if (text.length > MAX_URL_LENGTH) throw new Error(`a URL is at most ${MAX_URL_LENGTH} characters long`);
  const stray = NOT_IN_URLS.exec(text)?.[0];
  if (stray) throw new Error(`${JSON.stringify(stray)} has to be percent-encoded in the URL ${JSON.stringify(text)}`);
  const scheme = /^(\w+):\/\/[^/]/.exec(text)?.[1]?.toLowerCase() ?? "";
  if (!schemes.includes(scheme) || !URL.canParse(text)) {
    throw new Error(`"${text}" is not a URL that starts with ${schemes.map((each) => `${each}://`).join(" or ")}`);
  }
  const url = new URL(text);
  if (url.username || url.password) throw new Error("a URL cannot hold a user or a password. Send them in a header");
  return url;
}
