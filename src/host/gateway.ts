import { join } from "node:path";
import { messageOf, type Report } from "../base/errors.ts";
import type { Disposable } from "../base/owner.ts";
import {
  type Account,
  type Connection,
  type Gateway,
  type LoginProgress,
  type LoginRequest,
  REPLAY_RESOURCES,
} from "../client/gateway.ts";
import { LoginError } from "../protocol/link.ts";
import type { ResourceSource } from "../resources/pool.ts";
import type { LocalServer } from "./local-servers.ts";
import { AUTH_PORT } from "./net/address.ts";
import type { Keychain, Secret } from "./net/index.ts";
import { TokenStore } from "./net/token-store.ts";
import { Recorder } from "./recorder.ts";
import {
  addressOf,
  profileOf,
  profileOfLocal,
  type ServerProfile,
  type ServerSettings,
  shortAddress,
} from "./server-profile.ts";
import { watched } from "./watched-link.ts";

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
  /** The file to record the sessions to. */
  readonly record?: string;
  readonly replayResources?: ResourceSource;
}

interface Attempt {
  readonly profile: ServerProfile;
  readonly user: string;
  readonly secret: Secret;
  readonly remember?: boolean;
  readonly helloArgs?: readonly string[];
}

/** TLS, the ciphers and HTTP take a good part of start-up to load, and nothing needs them before a login. */
async function loadNetwork() {
  const [net, resources] = await Promise.all([import("./net/index.ts"), import("./resources/source.ts")]);
  return { ...net, ...resources };
}

/** Makes every connection that a client has. Each goes to a server that the player chose, or that that server named. */
export class HostGateway implements Gateway, Disposable {
  readonly #tokens: TokenStore;
  readonly #recorder: Recorder | undefined;
  readonly #sources = new Map<string, ResourceSource & Disposable>();
  readonly #practiceAccountsInUse = new Set<string>();

  constructor(private readonly options: GatewayOptions) {
    this.#tokens = new TokenStore(options.home, options.keychain);
    this.#recorder = options.record === undefined ? undefined : new Recorder(options.record, options.report);
  }

  async logIn(request: LoginRequest, progress: LoginProgress): Promise<Connection> {
    try {
      return await this.#route(request, progress);
    } catch (error) {
      throw error instanceof LoginError ? error : new LoginError(messageOf(error));
    }
  }

  resources(resourceSet: string): ResourceSource {
    const source = resourceSet === REPLAY_RESOURCES ? this.options.replayResources : this.#sources.get(resourceSet);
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
    const { home, launch, practice } = this.options;
    if (request.kind === "practice") {
      if (!practice) throw new LoginError("This client was started without a practice world.");
      progress.onProgress("Waking the practice world…");
      return this.enterPractice(await practice(), progress);
    }
    if (request.kind === "launch") return this.enter(launch, progress);
    const profile = await profileOf(request.server, home, launch);
    const user = request.user.trim();
    if (request.kind === "remembered") return this.#enterRemembered({ profile, user }, progress);
    return this.#connect(
      { profile, user, secret: { password: request.password }, remember: request.remember },
      progress,
    );
  }

  /** For a program in this process. A page cannot ask for this. */
  async enter(launch: LaunchSettings | undefined, progress: LoginProgress): Promise<Connection> {
    const { home } = this.options;
    if (!launch?.user) throw new LoginError("No account was named.");
    const { user, secret, helloArgs } = launch;
    const profile = await profileOf(launch.server, home, launch);
    if (!secret) return this.#enterRemembered({ profile, user, helloArgs }, progress);
    // A cookie skips the auth server, so any other port than its usual one must be the game's.
    const { port } = profile.address;
    const gamePort = profile.gamePort ?? ("cookie" in secret && port !== AUTH_PORT ? port : undefined);
    return this.#connect({ profile: { ...profile, gamePort }, user, secret, helloArgs }, progress);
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
      return await this.#connect({ ...attempt, secret: { token } }, progress);
    } catch (error) {
      if (error instanceof (await loadNetwork()).TokenRefusedError) await this.#tokens.delete(profile.address, user);
      throw error;
    }
  }

  /** Takes the first account that this client is not using. */
  async enterPractice(world: PracticeWorld, progress: LoginProgress): Promise<Connection> {
    const account = world.accounts.find(({ token }) => !this.#practiceAccountsInUse.has(token));
    if (!account) throw new LoginError(`All ${world.accounts.length} practice accounts are in use.`);
    const release = (): void => void this.#practiceAccountsInUse.delete(account.token);
    this.#practiceAccountsInUse.add(account.token);
    try {
      const secret = { token: Buffer.from(account.token, "hex") };
      const connection = await this.#connect({ profile: profileOfLocal(world), user: account.name, secret }, progress);
      return { ...connection, link: watched(connection.link, () => ({ ended: release })) };
    } catch (error) {
      release();
      throw error;
    }
  }

  async #connect({ profile, ...attempt }: Attempt, progress: LoginProgress): Promise<Connection> {
    const { address, certificate, gamePort, resourceUrl, worthCaching } = profile;
    const { home, report } = this.options;
    const { logIn, createResourceSource } = await loadNetwork();
    if (!this.#sources.has(resourceUrl)) {
      const cacheFolder = worthCaching ? join(home, "cache") : undefined;
      this.#sources.set(resourceUrl, createResourceSource({ baseUrl: resourceUrl, cacheFolder, report }));
    }
    const server = { server: address, certificate, gamePort };
    const { link, token } = await logIn({ ...server, ...attempt, ...progress, report });
    // A login that cannot be remembered is still a login.
    if (token) await this.#tokens.set(address, attempt.user, token).catch((error) => report("remember me", error));
    const recorder = this.#recorder;
    return {
      link: recorder ? watched(link, () => recorder.watch()) : link,
      resourceSet: resourceUrl,
      // A server on this machine has another port at every start, and its worlds' ids tell it from the others.
      server: worthCaching ? shortAddress(address).toLowerCase() : "practice",
    };
  }
}
