import { messageOf } from "../base/errors.ts";
import { SessionConsole } from "./console.ts";
import { handleOf, nilable, text } from "./core/checks.ts";
import { Collection } from "./core/collection.ts";
import { ApiError, Handle } from "./core/handle.ts";
import type { SessionHost } from "./core/host.ts";
import type { Scope } from "./core/scope.ts";
import { snapshot } from "./core/shapes.ts";
import { declareVerbs } from "./core/verbs.ts";
import { CharacterStore } from "./data/index.ts";
import { Quests } from "./game/character/quests.ts";
import { CharacterSheet } from "./game/character/sheet.ts";
import { Study } from "./game/character/study.ts";
import { Wounds } from "./game/character/wounds.ts";
import { Fight } from "./game/combat/fight.ts";
import { Craft } from "./game/items/craft.ts";
import { ActionBar } from "./game/menus/action-bar.ts";
import { ActionMenu } from "./game/menus/action-menu.ts";
import { Buffs } from "./game/menus/buffs.ts";
import { FlowerMenu } from "./game/menus/flower-menu.ts";
import { Meters } from "./game/menus/meters.ts";
import { Speeds } from "./game/menus/speeds.ts";
import { SessionScope } from "./game/session-scope.ts";
import { Channels } from "./game/social/chat.ts";
import { KinList } from "./game/social/kin.ts";
import { Party } from "./game/social/party.ts";
import { Player } from "./game/world/player.ts";
import { World } from "./game/world/world.ts";
import { SessionUi } from "./ui/session-ui.ts";

export interface SessionInfo {
  readonly user: string;
  readonly character?: string;
  readonly exists: boolean;
  readonly current: boolean;
}

/** One account. It stays the same object through a change of character, a logout and the next login. */
export class Session extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  static of(scope: Scope, account: SessionHost | string): Session {
    return SessionScope.of(scope, account).single(Session);
  }

  static withinOf(session: Session): SessionScope {
    return session.#within;
  }

  protected override get identity(): string {
    return this.#within.user;
  }

  /** Whether the account is logged in. */
  exists(): boolean {
    return this.#within.session !== undefined;
  }

  /** The account's name. */
  user(): string {
    return this.#within.user;
  }

  /** The name of the character being played. */
  character(): string | undefined {
    return this.#within.game?.screen?.character;
  }

  /** A snapshot. */
  info(): SessionInfo {
    const { session, user } = this.#within;
    const exists = session !== undefined;
    return snapshot({
      user,
      character: this.character(),
      exists,
      current: exists && session === this.scope.client.current,
    });
  }

  /** The ground and the objects that its character can see. */
  world(): World {
    return this.#within.single(World);
  }

  /** Its character. */
  player(): Player {
    return this.#within.single(Player);
  }

  /** The radial menu that a right click opens. */
  flowermenu(): FlowerMenu {
    return this.#within.single(FlowerMenu);
  }

  /** Its chat channels. */
  chat(): Channels {
    return this.#within.single(Channels);
  }

  /** Its health, stamina and energy. */
  meter(): Meters {
    return this.#within.single(Meters);
  }

  /** What affects its character for a while. */
  buff(): Buffs {
    return this.#within.single(Buffs);
  }

  /** How fast its character moves. */
  speed(): Speeds {
    return this.#within.single(Speeds);
  }

  /** The slots of its action bar. */
  actionbar(): ActionBar {
    return this.#within.single(ActionBar);
  }

  /** Its menu of actions. */
  menugrid(): ActionMenu {
    return this.#within.single(ActionMenu);
  }

  /** The recipe that is open. */
  craft(): Craft {
    return this.#within.single(Craft);
  }

  /** Its attributes, skills and food. */
  char(): CharacterSheet {
    return this.#within.single(CharacterSheet);
  }

  /** The curiosities that it studies. */
  study(): Study {
    return this.#within.single(Study);
  }

  /** Its quests, open and ended. */
  quest(): Quests {
    return this.#within.single(Quests);
  }

  /** Its wounds. */
  wound(): Wounds {
    return this.#within.single(Wounds);
  }

  /** Its combat schools, and the fight that it is in. */
  fight(): Fight {
    return this.#within.single(Fight);
  }

  /** Those whom its character knows. */
  kin(): KinList {
    return this.#within.single(KinList);
  }

  /** Those in its party. */
  party(): Party {
    return this.#within.single(Party);
  }

  /** The saved vars of the character that it plays. */
  store(): CharacterStore {
    return this.#within.single(CharacterStore);
  }

  /** Its widgets. */
  ui(): SessionUi {
    return this.#within.single(SessionUi);
  }

  /** The console, as typed at this session. */
  console(): SessionConsole {
    return this.#within.single(SessionConsole);
  }

  /** Logs out. */
  close(): Promise<void> {
    return this.#within.require("Session.close").close();
  }
}

declareVerbs(Session, "Session", { close: { permission: "session.close", args: [] } });

/** The accounts that are logged in, oldest first. A string filter matches a part of the account's name. */
export class Sessions extends Collection<Session> {
  constructor(scope: Scope) {
    super(
      scope,
      () => scope.client.sessions.map((host) => Session.of(scope, host)),
      (session) => session.user(),
    );
  }

  /** Always a Session, whether or not that account is logged in. */
  get(user: string): Session {
    return Session.of(this.scope, user);
  }

  /** The session on screen. Writing `nil` shows the login screen, with everyone still online. */
  get current() {
    const { client } = this.scope;
    return this.property(
      () => client.current && Session.of(this.scope, client.current),
      (session: Session | null) =>
        client.show(session ? Session.withinOf(session).require("Sessions.current") : undefined),
    );
  }

  /** The names of the remembered accounts. */
  saved(): string[] {
    return [...this.scope.client.accounts.saved];
  }

  /** Logs a remembered account in, in the background, and plays its first character. A failure is logged. */
  add(user: string): Session {
    const session = this.get(this.#remembered("Sessions.add", user));
    if (session.exists()) throw new ApiError(`Sessions.add: ${user} is logged in already.`);
    this.scope.client.accounts.add(user).catch((error) => {
      this.scope.log(`${user} could not log in: ${messageOf(error)}`, true);
    });
    return session;
  }

  /** Deletes a remembered login. A session of that account stays online. */
  forget(user: string): Promise<void> {
    return this.scope.client.accounts.forget(this.#remembered("Sessions.forget", user));
  }

  /** Logs that session out. */
  remove(session: Session): Promise<void> {
    return Session.withinOf(session).require("Sessions.remove").close();
  }

  #remembered(verb: string, user: string): string {
    if (this.saved().includes(user)) return user;
    throw new ApiError(`${verb}: ${JSON.stringify(user)} is not a remembered account.`);
  }
}

const session = handleOf(Session, "a Session");

declareVerbs(Sessions, "Sessions", {
  get: { args: [["user", text]] },
  current: { args: [["session", nilable(session)]] },
  add: { permission: "session.add", args: [["user", text]] },
  forget: { permission: "session.forget", args: [["user", text]] },
  remove: { permission: "session.close", args: [["session", session]] },
});
