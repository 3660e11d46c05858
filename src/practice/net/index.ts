import { randomBytes } from "node:crypto";
import { type Clock, systemClock } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import type { Address } from "../../protocol/auth/client.ts";
import { type AccountOptions, Accounts } from "./accounts.ts";
import { serveAuth } from "./auth-server.ts";
import { serveGame } from "./game-server.ts";
import { loadIdentity } from "./identity.ts";
import { LOOPBACK, type Service } from "./listening.ts";
import type { Welcome } from "./peer.ts";
import { type ResourceSource, serveResources } from "./resource-server.ts";

export type { AccountOptions };

export interface NetworkOptions {
  /** Where the key and certificate are kept between runs. */
  readonly certificateFolder: string;
  readonly accounts: readonly AccountOptions[];
  readonly welcome: Welcome;
  readonly resources: ResourceSource;
  /** By default, free ones. */
  readonly ports?: { readonly auth?: number; readonly game?: number; readonly resources?: number } | undefined;
  /** The game servers that the login names. By default, this one. */
  readonly hosts?: ((gamePort: number) => readonly Partial<Address>[]) | undefined;
  /** Times resends, silence and cookies, so with a fake one a client may wait for ever or be dropped. */
  readonly clock?: Clock | undefined;
  readonly report: Report;
}

export interface AccountDetails {
  readonly name: string;
  readonly password: string;
  /** Hex. */
  readonly token: string;
}

export interface Network {
  readonly authPort: number;
  readonly gamePort: number;
  /** Ends in a slash. */
  readonly resourceUrl: string;
  readonly certificateFile: string;
  /** PEM. */
  readonly certificate: string;
  readonly accounts: readonly AccountDetails[];
  /** Opens one game session with no login. */
  issueCookie(name: string): Uint8Array;
  /** Ends every session. Safe to repeat. */
  close(): Promise<void>;
}

/** The practice server's three ports, on 127.0.0.1: TLS for the login, UDP for the game and HTTP for resources. */
export async function startNetwork(options: NetworkOptions): Promise<Network> {
  const { ports, welcome, report, clock = systemClock(globalThis) } = options;
  const accounts = new Accounts(options.accounts, clock);
  const identity = await loadIdentity(options.certificateFolder);
  const services: Service[] = [];
  let closing: Promise<unknown> | undefined;
  const close = async (): Promise<void> => {
    closing ??= Promise.all(services.map((service) => service.close()));
    await closing;
  };
  const portOf = async (starting: Promise<Service>): Promise<number> => {
    const service = await starting.catch((error) => close().then(() => Promise.reject(error)));
    services.push(service);
    return service.port;
  };

  const gamePort = await portOf(serveGame(ports?.game ?? 0, { accounts, welcome, clock, report }));
  const directory = {
    find: (user: string) => accounts.find(user),
    hosts: () => options.hosts?.(gamePort) ?? [{ host: LOOPBACK, port: gamePort }],
    randomBytes,
  };
  const authPort = await portOf(serveAuth(ports?.auth ?? 0, identity, directory, report));
  const resourcePort = await portOf(serveResources(ports?.resources ?? 0, options.resources, report));
  return {
    authPort,
    gamePort,
    resourceUrl: `http://${LOOPBACK}:${resourcePort}/`,
    certificateFile: identity.certificateFile,
    certificate: identity.certificate,
    accounts: accounts.all.map(({ name, password, token }) => ({ name, password, token })),
    issueCookie(name) {
      const account = accounts.find(name);
      if (!account) throw new Error(`The practice server has no account named ${name}.`);
      return account.issueCookie();
    },
    close,
  };
}
