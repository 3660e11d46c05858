import type { AccountsHost } from "../../api/core/host.ts";
import type { Application } from "../application.ts";
import type { Account, LoginRequest } from "../gateway.ts";
import { enterWorld } from "./enter-world.ts";
import type { Session } from "./session.ts";

/** In place of an account's name, this adds the next free character of the practice world. */
export const PRACTICE = "practice";

/** The remembered accounts, by name alone. `name@server` tells two of one name apart. */
export class Accounts implements AccountsHost {
  #known: readonly Account[] = [];

  constructor(private readonly application: Application) {}

  get saved(): string[] {
    return this.#known.map(({ user }) => user);
  }

  async refresh(): Promise<Account[]> {
    const accounts = await this.application.platform.host.gateway.remembered();
    this.#known = accounts;
    return accounts;
  }

  async add(user: string, character?: string): Promise<Session> {
    const { application } = this;
    const isPractice = user === PRACTICE && !(await this.refresh()).some((account) => account.user === PRACTICE);
    const request: LoginRequest = isPractice
      ? { kind: "practice" }
      : { kind: "remembered", ...(await this.#find(user)) };
    const session = await application.logIn(request);
    await enterWorld(application, session, character);
    return session;
  }

  async forget(user: string): Promise<void> {
    await this.application.platform.host.gateway.forget(await this.#find(user));
    await this.refresh();
  }

  async #find(typed: string): Promise<Account> {
    const fullName = ({ user, server }: Account): string => `${user}@${server}`;
    const isNamed = (account: Account): boolean =>
      [account.user, fullName(account)].some((name) => name.toLowerCase() === typed.toLowerCase());
    const [account, ...others] = (await this.refresh()).filter(isNamed);
    if (!account) throw new Error(`No login of ${typed} is remembered. Log in once with "Remember me".`);
    if (others.length > 0) throw new Error(`Say which ${typed}: ${[account, ...others].map(fullName).join(" or ")}.`);
    return account;
  }
}
