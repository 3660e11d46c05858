import type { ClientHost, SessionHost } from "../../api/core/host.ts";
import { waitUntil } from "../../api/core/waiting.ts";
import { CharacterListModel } from "../../game/models/character-list.ts";

/** Long enough for a first login over a slow line. */
const ENTER_SECONDS = 120;
/** Nothing marks the end of the list of characters. It is taken to be whole once it has been still for this long. */
const LIST_MILLISECONDS = { withNames: 2000, empty: 10_000 };

/**
 * Plays the named character, or else the first, and waits until it stands in the world. The session takes the screen if
 * no other has it, and is closed if it does not get there.
 */
export async function enterWorld(client: ClientHost, session: SessionHost, wanted?: string, signal?: AbortSignal) {
  let answered: CharacterListModel | undefined;
  let listedAt: number | undefined;

  function entered(): boolean {
    if (session.endedBecause) throw new Error(`${session.user} did not reach the world. ${session.endedBecause}`);
    const list = session.game.models.newest(CharacterListModel);
    if (list && list !== answered) choose(list);
    return session.game.inWorld;
  }

  function choose(list: CharacterListModel): void {
    const names = list.characters.map(({ name }) => name);
    const name = wanted === undefined ? names[0] : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    listedAt ??= client.clock.now();
    if (name !== undefined) {
      list.play(name);
      answered = list;
    } else if (client.clock.now() - listedAt > LIST_MILLISECONDS[names.length > 0 ? "withNames" : "empty"]) {
      const others = names.length > 0 ? `Its characters are ${names.join(", ")}.` : "Make one in the window first.";
      throw new Error(`${session.user} has no character${wanted === undefined ? "s" : ` named ${wanted}`}. ${others}`);
    }
  }

  if (!client.current) client.show(session);
  try {
    await waitUntil(client, `${session.user} to enter the world`, entered, { timeout: ENTER_SECONDS, signal });
  } catch (error) {
    await session.close();
    throw error;
  }
}
