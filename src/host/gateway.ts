import { arch, availableParallelism, platform } from "node:os";
import { join } from "node:path";
import { messageOf, type Report } from "../base/errors.ts";
import type { Disposable } from "../base/owner.ts";
import type { Account, Connection, Gateway, LoginProgress, LoginRequest } from "../client/gateway.ts";
import { type Link, LoginError } from "../protocol/link.ts";
import type { ResourceSource } from "../resources/pool.ts";
import type { LocalServer } from "./local-servers.ts";
import { AUTH_PORT, type Keychain, logIn, type Secret, TokenRefusedError, TokenStore } from "./net/index.ts";
import { createResourceSource } from "./resources/source.ts";
import {
  addressOf,
  profileOf,
  profileOfLocal,
  type ServerProfile,
  type ServerSettings,
  shortAddress,
} from "./server-profile.ts";

/** A running practice server, as far as a client needs to know it. Tokens are hex. */
export interface PracticeWorld extends LocalServer {
  readonly accounts: readonly { readonly name: string; readonly token: string }[];
}

/** What the command line, or a program, says about a server and how to log in to it. */
export interface LaunchSettings extends ServerSettings {
  readonly user?: string;
  /** Without one, the user's remembered token is used. */
  readonly secret?: Secret;
  readonly helloArgs?: readonly string[];
}

export interface GatewayOptions {
  readonly home: string;
  readonly report: Report;
  readonly launch?: LaunchSettings;
  /** Starts the practice server when first called. */
  readonly practice?: () => Promise<PracticeWorld>;
  readonly keychain?: Keychain;
}

interface Attempt {
  readonly profile: ServerProfile;
  readonly user: string;
  readonly secret: Secret;
  readonly remember?: boolean;
  readonly helloArgs?: readonly string[];
}

const USER_AGENT = { "os.name": platform(), "os.arch": arch(), "cpu.num": String(availableParallelism()) };

/** Makes every connection that a client has. Each goes to a server that the player chose, or that that server named. */
export class HostGateway implements Gateway, Disposable {
  readonly #tokens: TokenStore;
  readonly #sources = new Map<string, ResourceSource & Disposable>();
  readonly #practiceAccountsInUse = new Set<string>();

  constructor(private readonly options: GatewayOptions) {
    this.#tokens = new TokenStore(options.home, options.keychain);
  }

  async logIn(request: LoginRequest, progress: LoginProgress): Promise<Connection> {
    try {
      return await this.#route(request, progress);
    } catch (error) {
      throw error instanceof LoginError ? error : new LoginError(messageOf(error));
    }
  }

  resources(resourceSet: string): ResourceSource {
    const source = this.#sources.get(resourceSet);
    if (!source) throw new Error("No session has named that set of resources.");
    return source;
  }

  async remembered(): Promise<Account[]> {
    return (await this.#tokens.list()).map(({ server, account }) => ({ server: shortAddress(server), user: account }));
  }

  forget({ server, user }: Account): Promise<void> {
    return this.#tokens.delete(addressOf(server), user);
  }

  /** Ends the downloads under way. Sessions are their clients' to close. */
  dispose(): void {
    for (const source of this.#sources.values()) source.dispose();
  }

  async #route(request: LoginRequest, progress: LoginProgress): Promise<Connection> {
    const { home, launch } = this.options;
    if (request.kind === "practice") return this.#enterPractice(progress);
    if (request.kind === "launch") return this.#enterAtLaunch(progress);
    const profile = await profileOf(request.server, home, launch);
    const user = request.user.trim();
    if (request.kind === "remembered") return this.#enterRemembered({ profile, user }, progress);
    return this.#enter({ profile, user, secret: { password: request.password }, remember: request.remember }, progress);
  }

  async #enterAtLaunch(progress: LoginProgress): Promise<Connection> {
    const { home, launch } = this.options;
    if (!launch?.user) throw new LoginError("No user was named at launch.");
    const { user, secret, helloArgs } = launch;
    const profile = await profileOf(launch.server, home, launch);
    if (!secret) return this.#enterRemembered({ profile, user, helloArgs }, progress);
    // A cookie skips the auth server, so any other port than its usual one must be the game's.
    const { port } = profile.address;
    const gamePort = profile.gamePort ?? ("cookie" in secret && port !== AUTH_PORT ? port : undefined);
    return this.#enter({ profile: { ...profile, gamePort }, user, secret, helloArgs }, progress);
  }

  async #enterRemembered(attempt: Omit<Attempt, "secret">, progress: LoginProgress): Promise<Connection> {
    const { profile, user } = attempt;
    const token = await this.#tokens.get(profile.address, user);
    if (!token) {
      const where = shortAddress(profile.address);
      throw new LoginError(
        `No login of ${user} at ${where} is remembered. Log in with the password and "Remember me".`,
      );
    }
    try {
      return await this.#enter({ ...attempt, secret: { token } }, progress);
    } catch (error) {
      if (error instanceof TokenRefusedError) await this.#tokens.delete(profile.address, user);
      throw error;
    }
  }

  async #enterPractice(progress: LoginProgress): Promise<Connection> {
    progress.onProgress("Waking the practice world…");
    const world = await this.options.practice?.();
    if (!world) throw new LoginError("This client was started without a practice world.");
    const account = world.accounts.find(({ name }) => !this.#practiceAccountsInUse.has(name));
    if (!account) throw new LoginError(`All ${world.accounts.length} practice accounts are in use.`);
    const release = (): void => void this.#practiceAccountsInUse.delete(account.name);
    this.#practiceAccountsInUse.add(account.name);
    try {
      const secret = { token: Buffer.from(account.token, "hex") };
      const connection = await this.#enter({ profile: profileOfLocal(world), user: account.name, secret }, progress);
      return { ...connection, link: watched(connection.link, release) };
    } catch (error) {
      release();
      throw error;
    }
  }

  async #enter({ profile, ...attempt }: Attempt, progress: LoginProgress): Promise<Connection> {
    const { address, certificate, gamePort, resourceUrl, worthCaching } = profile;
    const { home, report } = this.options;
    if (!this.#sources.has(resourceUrl)) {
      const cacheFolder = worthCaching ? join(home, "cache") : undefined;
      this.#sources.set(resourceUrl, createResourceSource({ baseUrl: resourceUrl, cacheFolder, report }));
    }
    const server = { server: address, certificate, gamePort };
    const { link, token } = await logIn({ ...server, ...attempt, ...progress, userAgent: USER_AGENT, report });
    // A login that cannot be remembered is still a login.
    if (token) await this.#tokens.set(address, attempt.user, token).catch((error) => report("remember me", error));
    return { link, resourceSet: resourceUrl };
  }
}

/** The same link, which also calls `onEnd` when the session is over. */
function watched(link: Link, onEnd: () => void): Link {
  let over = false;
  const end = (): void => {
    if (!over) onEnd();
    over = true;
  };
  return {
    account: link.account,
    send: (message) => link.send(message),
    requestGrid: (grid) => link.requestGrid(grid),
    handOver: (widgetId) => link.handOver(widgetId),
    close: () => link.close().finally(end),
    listen: (listener) =>
      link.listen({
        message: (message) => listener.message(message),
        objects: (body) => listener.objects(body),
        mapPiece: (body) => listener.mapPiece(body),
        ended(ending) {
          end();
          listener.ended(ending);
        },
      }),
  };
}
