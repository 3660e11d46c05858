import { NO_DATA } from "../../protocol/objects/index.ts";
import { Color, Coord, type Value } from "../../protocol/values/index.ts";
import type { Figure } from "../art/catalogue/index.ts";
import type { IdOf } from "../game/resource-ids.ts";
import type { Connection } from "./connection.ts";
import type { Character } from "./roster.ts";

const SCREEN_SIZE = new Coord(800, 600);
const VISIBLE_ROWS = 3;
const LIST_AT = new Coord(130, 120);
const PORTRAIT_AT = new Coord(431, 120);
const PORTRAIT_SIZE = new Coord(200, 300);
const PORTRAIT_BACKGROUND = new Color(24, 17, 12, 235);
const PORTRAIT_FRAME = new Color(224, 179, 86, 255);

/** The list goes only after `play` has built the game screen, as on the real server. */
export function showCharacterList(
  connection: Connection,
  characters: readonly Character[],
  play: (character: Character) => void,
): void {
  const { root } = connection;
  const screen = root.add("ccnt", [new Coord(0, 0)], SCREEN_SIZE);
  screen.tell("tabfocus", 1);
  root.tellAfter(screen, "focus", screen.id);
  const list = screen.add("charlist", [LIST_AT], VISIBLE_ROWS);
  const portrait = screen.add("av", [PORTRAIT_AT], null, PORTRAIT_SIZE, "equcam");
  portrait.tell("col", PORTRAIT_FRAME);
  portrait.tell("bg", PORTRAIT_BACKGROUND);
  list.tellAfter(portrait, "biggu", portrait.id);
  for (const { name, figure } of characters) list.tell("add", name, avatarOf(figure, connection.bind), []);

  list.on("play", (args) => {
    const name = args.string(0);
    const character = characters.find((each) => each.name === name);
    if (!character) return root.tell("err", "This account has no character of that name.");
    play(character);
    screen.dispose();
  });
}

/** The `ava` form: base, models with their materials, equipment and poses. */
function avatarOf({ base, models, poses }: Figure, idOf: IdOf): Value[] {
  return [idOf(base), models.flatMap((model) => [idOf(model), [idOf(model)]]), [], [idOf(poses.idle), NO_DATA]];
}
