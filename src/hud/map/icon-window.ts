import type { Explorer } from "../../game/explored/explorer.ts";
import { type IconVariant, iconKindOf, markingOf } from "../../game/explored/icons/kinds.ts";
import { titleOfIcon } from "../../game/explored/icons/object-icons.ts";
import type { IconChoice } from "../../game/explored/icons/settings.ts";
import type { Resource } from "../../resources/resource.ts";
import {
  Checkbox,
  Column,
  DropBox,
  Label,
  ListBox,
  Row,
  type RowContext,
  TextEntry,
  type Tree,
  textRows,
  type Widget,
  Window,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { BUILT_IN_SOUNDS } from "../sound/built-in.ts";
import { SymbolRow } from "./marker-panel.ts";
import { paintMapIcon } from "./symbols.ts";
import { watchWhileOpen } from "./watch-while-open.ts";

const WIDTH = 300;
const ROW_HEIGHT = 22;
/** Of each column of checkboxes. */
const COLUMN = 46;
const SOUND_FOLDER = "sfx/hud/mmap/";
export const USUAL_ICON_SOUND = `${SOUND_FOLDER}bell1`;
/** The empty name is silence. */
const SOUNDS = ["", ...BUILT_IN_SOUNDS.filter((name) => name.startsWith(SOUND_FOLDER))];

interface Line {
  readonly resource: Resource;
  readonly variant: IconVariant;
  readonly title: string;
}

export class IconWindow extends Window {
  override readonly type = "SettingsWindow";

  constructor(tree: Tree) {
    super(tree, { title: "Icon settings" });
  }
}

/** `sfx/hud/mmap/bell1` is "Bell 1". */
function titleOfSound(name: string): string {
  const word = name.slice(SOUND_FOLDER.length);
  return word ? `${word[0]!.toUpperCase()}${word.slice(1).replace(/\d/, " $&")}` : "No sound";
}

/** Lists the kinds of thing that the character has seen, and lets the player choose what the maps do with each. */
export function fillIconWindow(window: Window, { tree, mapPictures, sounds }: HudContext, explorer: Explorer): void {
  const settings = explorer.iconSettings;
  const choiceOf = ({ resource, variant }: Line): IconChoice => settings.choiceOf(resource.name, variant.key);
  const choose = (line: Line | undefined, changes: IconChoice): void =>
    line && settings.choose(line.resource.name, line.variant.key, changes);

  function row(line: Line, context: RowContext): Widget {
    const built = new SymbolRow(context, line.title, (painter) =>
      paintMapIcon(painter, { x: 12, y: ROW_HEIGHT / 2 }, { ...line, picture: mapPictures.icon(line.resource) }),
    );
    for (const [index, flag] of (["show", "notify"] as const).entries()) {
      const box = built.add(new Checkbox(tree), { x: WIDTH - (2 - index) * COLUMN, y: 4 });
      box.value = choiceOf(line)[flag] ?? false;
      box.onChange((value) => choose(line, { [flag]: value }));
    }
    return built;
  }

  const search = new TextEntry(tree, { width: WIDTH - 2 * COLUMN - 18, placeholder: "Search" });
  search.autoFocus = false;
  const headings = ["Show", "Notify"].map((text) => new Label(tree, text));
  const list = new ListBox(tree, { size: { w: WIDTH, h: 12 * ROW_HEIGHT }, rowHeight: ROW_HEIGHT, row });
  const sound = new DropBox<string>(tree, { width: 120, row: textRows(titleOfSound) });
  sound.items = SOUNDS;
  const mark = new Checkbox(tree, "Leave a marker");
  const announce = new Checkbox(tree, "Tell me of each new kind of icon");
  announce.value = settings.announce;

  function showChosen(): void {
    const line = list.value;
    const marking = line ? markingOf(line.resource) : "never";
    sound.enabled = line !== undefined;
    sound.value = (line && choiceOf(line).sound) ?? USUAL_ICON_SOUND;
    mark.enabled = marking !== "never";
    mark.value = (line && choiceOf(line).mark) ?? marking === "usual";
  }

  function refresh(): void {
    const chosen = list.value;
    const wanted = search.value.toLowerCase();
    const lines = settings.names
      .flatMap((name) => explorer.map.resources.load(name).value ?? [])
      .flatMap((resource) =>
        iconKindOf(resource.name, resource).variants.map((variant) => ({
          resource,
          variant,
          title: titleOfIcon(resource, variant),
        })),
      )
      .filter(({ title }) => title.toLowerCase().includes(wanted))
      .sort((a, b) => a.title.localeCompare(b.title));
    list.items = lines;
    list.value = lines.find(({ resource, variant }) => resource === chosen?.resource && variant === chosen.variant);
    showChosen();
  }

  search.onChange(refresh);
  list.onChange(showChosen);
  sound.onChange((name = "") => {
    choose(list.value, { sound: name });
    sounds.playNamed(name);
  });
  mark.onChange((value) => choose(list.value, { mark: value }));
  announce.onChange((value) => {
    settings.announce = value;
  });
  window.own(settings.onChange(() => window.visible && refresh()));
  window.listen("change", (change) => change === "visibility" && window.visible && refresh());
  watchWhileOpen(window, () => explorer.map.resources.revision, refresh);
  watchWhileOpen(
    window,
    () => mapPictures.revision,
    () => list.invalidate(),
  );
  const top = new Row(tree, { gap: 10, align: "center" }).with(search, ...headings);
  const details = new Row(tree, { gap: 12, align: "center" }).with(sound, mark);
  window.add(new Column(tree, { gap: 6 }).with(top, list, details, announce));
  refresh();
  window.pack();
}
