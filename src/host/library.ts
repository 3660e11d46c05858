import { Client } from "../api/client.ts";
import { ApiError } from "../api/core/handle.ts";
import type { ConsoleAnswer } from "../api/core/host.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { MAX_TIMEOUT_SECONDS } from "../api/core/waiting.ts";
import type { Session } from "../api/session.ts";
import type { Clock } from "../base/clock.ts";
import type { LoginProgress } from "../client/gateway.ts";
import { enterWorld } from "../client/sessions/enter-world.ts";
import { LoginError } from "../protocol/link.ts";
import type { LaunchSettings, PracticeWorld } from "./gateway.ts";
import { openHeadless } from "./headless.ts";
import { homeFolder } from "./home.ts";
import { OFFICIAL_HOST } from "./net/address.ts";
import { secretFromHex } from "./server-profile.ts";

export interface ClientOptions {
  /** The data folder, for the resource cache, remembered logins and options. Default: the user's. */
  readonly home?: string;
  /** The time of the game and of deadlines. With a `FakeClock`, both stand still until it is advanced. */
  readonly clock?: Clock;
  /** Loads the canvas and the fonts, which `screenshot` needs. Default: false. */
  readonly drawing?: boolean;
  /** The folder whose addons are loaded. Default: `addons` in the data folder. */
  readonly addonsFolder?: string;
  /** Grants the addons what they declare, for this run. Default: false. */
  readonly approve?: boolean;
  /** Gets the lines that the client would print. Default: `console.log`. */
  readonly log?: (line: string) => void;
}

interface Entering {
  /** Default: the account's first. */
  readonly character?: string;
  /** Seconds, on real time, for the whole login. Default: 120. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

/** The next account of a practice server that this client is not using. */
export interface PracticeLogin extends Entering {
  readonly practice: PracticeWorld;
}

/** With no password, token or cookie, the login that was remembered for the account is used. */
export interface ServerLogin extends Entering {
  /** `host` or `host:port`. Default: the official server. */
  readonly server?: string;
  readonly user: string;
  readonly password?: string;
  /** 64 hexadecimal digits. */
  readonly token?: string;
  /** 64 hexadecimal digits. It skips the auth server. */
  readonly cookie?: string;
  /** PEM, trusted instead of the official authority. */
  readonly certificate?: string;
  /** Default: `https://HOST/res/`. */
  readonly resources?: string;
}

/** What a script is given, with the means to log in and to stop. */
export interface HeadlessClient extends Client {
  /** Logs in, plays a character, and waits until it stands in the world. A login that fails leaves no session open. */
  logIn(login: PracticeLogin | ServerLogin): Promise<Session>;
  /** Runs a line of the console. */
  command(line: string): Promise<ConsoleAnswer | undefined>;
  /** The interface, as a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** Closes every session properly. Until then, a client with sessions keeps its process alive. */
  close(): Promise<void>;
}

const LOGIN_SECONDS = 120;

/** Starts a client with no window, in this process. */
export async function startClient(options: ClientOptions = {}): Promise<HeadlessClient> {
  const { log = console.log, home, approve } = options;
  const { application, services, screenshot, close } = await openHeadless({
    ...options,
    log,
    addons: { approve },
    home: homeFolder(home),
  });
  const client = new Client(application, SCRIPT);

  async function logIn(login: PracticeLogin | ServerLogin): Promise<Session> {
    const { timeout = LOGIN_SECONDS } = login;
    if (!(timeout >= 0 && timeout <= MAX_TIMEOUT_SECONDS))
      throw new ApiError(`logIn: a timeout is 0 to ${MAX_TIMEOUT_SECONDS} seconds.`);
    const deadline = AbortSignal.timeout(Math.ceil(timeout * 1000));
    const signal = AbortSignal.any(login.signal ? [deadline, login.signal] : [deadline]);
    const open = (progress: LoginProgress) =>
      "practice" in login
        ? services.gateway.enterPractice(login.practice, progress)
        : services.gateway.enter(settingsOf(login), progress);
    try {
      const session = await application.connect(open, { signal });
      await enterWorld(application, session, login.character, signal);
      return client.session().list()[application.sessions.indexOf(session)]!;
    } catch (error) {
      throw deadline.aborted ? new LoginError(`The login took longer than ${timeout} s.`) : error;
    }
  }

  return Object.assign(client, { logIn, screenshot, close, command: (line: string) => application.console.run(line) });
}

function settingsOf({
  server = OFFICIAL_HOST,
  user,
  password,
  token,
  cookie,
  certificate,
  resources,
}: ServerLogin): LaunchSettings {
  const secret = password === undefined ? secretFromHex({ token, cookie }) : { password };
  return { server, user, secret, certificate, resourceUrl: resources };
}
