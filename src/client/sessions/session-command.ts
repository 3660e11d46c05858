import type { ConsoleCommand } from "../../api/core/host.ts";
import type { Application } from "../application.ts";
import { PRACTICE } from "./accounts.ts";
import type { Session } from "./session.ts";
import { statusOf, titleOf } from "./status.ts";

const USAGE = "add [ACCOUNT|practice [CHARACTER]] | list | drop [NAME|all] | anchor NAME | users";

export function sessionCommand(application: Application): ConsoleCommand {
  const { accounts } = application;

  /** By its number in the list, its account or its character. */
  function find(typed: string | undefined): Session {
    const { sessions, current } = application;
    const isNamed = (session: Session, index: number): boolean =>
      [String(index + 1), session.user, session.game.screen?.character].some(
        (name) => name?.toLowerCase() === typed?.toLowerCase(),
      );
    const [session, other] = typed === undefined ? [current] : sessions.filter(isNamed);
    if (other) throw new Error(`More than one session is called ${typed}. Give its number from :session list.`);
    if (session) return session;
    throw new Error(typed === undefined ? "No session is on screen." : `There is no session ${typed}.`);
  }

  const describe = (session: Session, index: number): string =>
    `${session === application.current ? "*" : " "} ${index + 1}. ${titleOf(session)}: ${statusOf(session)}`;

  const verbs: Record<string, (words: readonly string[]) => string | undefined | Promise<string | undefined>> = {
    async add([user, character]) {
      if (user !== undefined) return `${titleOf(await accounts.add(user, character))} is in the world.`;
      if (application.platform.headless) throw new Error(`Name a remembered account, or ${PRACTICE}.`);
      return void application.show(undefined);
    },
    list: () => application.sessions.map(describe).join("\n") || "Nobody is logged in.",
    async drop([name]) {
      const doomed = name === "all" ? application.sessions : [find(name)];
      await Promise.all(doomed.map((session) => session.close()));
      return undefined;
    },
    anchor: ([name]) => void application.show(find(name)),
    async users() {
      const lines = (await accounts.refresh()).map(({ user, server }) => `${user} at ${server}`);
      return lines.join("\n") || "No login is remembered.";
    },
  };

  return {
    summary: "Several characters in one window",
    usage: USAGE,
    run([verb = "list", ...words]) {
      if (!Object.hasOwn(verbs, verb)) throw new Error(`Use :session ${USAGE}`);
      return verbs[verb]!(words);
    },
    complete([verb, ...rest]) {
      if (verb === undefined) return Object.keys(verbs);
      if (rest.length > 0) return [];
      if (verb === "add") return [PRACTICE, ...accounts.saved];
      return verb === "drop" || verb === "anchor" ? application.sessions.map(({ user }) => user) : [];
    },
  };
}
