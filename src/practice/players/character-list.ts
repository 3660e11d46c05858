import { type Args, Color, Coord } from "../../protocol/values/index.ts";
import { person, SERVED } from "../art/catalogue/index.ts";
import { avatarOf } from "./avatar.ts";
import type { Character } from "./character.ts";
import type { Connection } from "./connection.ts";
import { LOOKS, type Roster } from "./roster.ts";
import type { RemoteWidget } from "./widget.ts";

const SCREEN_SIZE = new Coord(800, 600);
const VISIBLE_ROWS = 3;
const LIST_AT = new Coord(130, 120);
const PORTRAIT_AT = new Coord(431, 120);
const PORTRAIT_SIZE = new Coord(200, 300);
const PORTRAIT_BACKGROUND = new Color(24, 17, 12, 235);
const PORTRAIT_FRAME = new Color(224, 179, 86, 255);
const BUTTON_AT = new Coord(431, 430);
const NAMING_AT = new Coord(110, 190);
const NAMING_SIZE = new Coord(220, 25);

/** `isNew` for a character that has just been created. */
type Play = (character: Character, isNew: boolean) => void;

/** The list goes only after `play` has built the game screen, as on the real server. */
export function showCharacterList(connection: Connection, roster: Roster, play: Play): void {
  const { root } = connection;
  const characters = roster.charactersOf(connection.peer.account);
  const screen = openScreen(root);
  const list = screen.add("charlist", [LIST_AT], VISIBLE_ROWS);
  const portrait = addPortrait(screen);
  list.tellAfter(portrait, "biggu", portrait.id);
  for (const { name, figure } of characters) list.tell("add", name, avatarOf(figure, connection.bind), []);

  list.on("play", (args) => {
    const name = args.string(0);
    const character = characters.find((each) => each.name === name);
    if (!character) return root.tell("err", "This account has no character of that name.");
    play(character, false);
    screen.dispose();
  });
  screen.add("btn", [BUTTON_AT], PORTRAIT_SIZE.x, "New character").on("activate", () => {
    screen.dispose();
    showCreation(connection, roster, play);
  });
}

function showCreation(connection: Connection, roster: Roster, play: Play): void {
  const { root } = connection;
  const screen = openScreen(root);
  const portrait = addPortrait(screen);
  let look = 0;
  const showLook = (): void => portrait.tell("pop", ...avatarOf(person(look), connection.bind).slice(0, 3));
  showLook();
  screen.add("btn", [BUTTON_AT], PORTRAIT_SIZE.x, "Another look").on("activate", () => {
    look = (look + 1) % LOOKS.length;
    showLook();
  });

  const create = (args: Args): void => {
    const created = roster.create(connection.peer.account, args.string(0).trim(), look);
    if (typeof created === "string") {
      root.tell("err", created);
      return;
    }
    play(created, true);
    screen.dispose();
  };
  const naming = connection.plain
    ? askPlainly(screen, create)
    : screen.add(connection.typeOf(SERVED.naming), [NAMING_AT], "");
  naming.on("close", () => {
    screen.dispose();
    showCharacterList(connection, roster, play);
  });
  naming.on("nm", create);
}

function askPlainly(screen: RemoteWidget, answered: (args: Args) => void): RemoteWidget {
  const window = screen.add("wnd", [NAMING_AT], NAMING_SIZE, "What is your name?");
  const field = window.add("text", [new Coord(0, 0)], NAMING_SIZE.x, "");
  field.tell("act", 1);
  field.on("activate", answered);
  return window;
}

function openScreen(root: RemoteWidget): RemoteWidget {
  const screen = root.add("ccnt", [new Coord(0, 0)], SCREEN_SIZE);
  screen.tell("tabfocus", 1);
  root.tellAfter(screen, "focus", screen.id);
  return screen;
}

function addPortrait(screen: RemoteWidget): RemoteWidget {
  const portrait = screen.add("av", [PORTRAIT_AT], null, PORTRAIT_SIZE, "equcam");
  portrait.tell("col", PORTRAIT_FRAME);
  portrait.tell("bg", PORTRAIT_BACKGROUND);
  return portrait;
}
