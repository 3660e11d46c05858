import { type Character, CharacterListModel } from "../../game/models/character-list.ts";
import { Button, faint, Label, ListBox, Palette, type RowContext, Widget } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { FACE_CAMERA, Portrait } from "./portrait.ts";

// The official list's sizes, which the server's layout counts on.
const ROW = { w: 289, h: 96 };
const GAP = 6;
const MAX_ROWS = 8;
const FACE = 74;

/** `charlist`: a card for each character, with a button to play it. */
class CharacterList extends Widget {
  override readonly type = "Charlist";
  readonly #list: ListBox<string>;
  readonly #empty: Label;
  #largePortrait: number | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: CharacterListModel,
  ) {
    const rows = Math.max(1, Math.min(MAX_ROWS, model.args.integer(0, 1)));
    super(context.tree, { w: ROW.w, h: rows * (ROW.h + GAP) - GAP });
    const row = (name: string, where: RowContext): Widget => this.#card(this.#characterNamed(name)!, where);
    this.#list = this.addPart(new ListBox(this.tree, { size: this, rowHeight: ROW.h, gap: GAP, row }));
    this.#list.autoFocus = true;
    this.#empty = this.addPart(new Label(this.tree, "This account has no characters yet.", { font: { size: 14 } }), {
      x: 16,
      y: 16,
    });
    this.#list.onChange(() => this.#showChosen());
    this.#list.onActivate(({ item }) => model.play(item));
    this.own(model.onChange(() => this.#refresh()));
  }

  /** The portrait with this server id shows the chosen character. */
  showChosenIn(id: number): void {
    this.#largePortrait = id;
    this.#showChosen();
  }

  #characterNamed(name: string | undefined): Character | undefined {
    return this.model.characters.find((character) => character.name === name);
  }

  #refresh(): void {
    const names = this.model.characters.map(({ name }) => name);
    this.#empty.visible = names.length === 0;
    this.#list.items = names;
    this.#list.value ??= names[0];
    for (const row of this.#list.rows) {
      const [card] = row.descendants(CharacterCard);
      card?.show(this.#characterNamed(row.item)!);
    }
    this.#showChosen();
  }

  #showChosen(): void {
    const portrait = this.#largePortrait === undefined ? undefined : this.tree.byServerId(this.#largePortrait);
    if (portrait instanceof Portrait) portrait.show(this.#characterNamed(this.#list.value)?.figure);
  }

  #card(character: Character, { size }: RowContext): Widget {
    const card = new CharacterCard(this.context, size.w, character.name, () => this.model.play(character.name));
    card.show(character);
    return card;
  }
}

class CharacterCard extends Widget {
  override readonly type = "Charbox";
  readonly #face: Portrait;
  readonly #note: Label;

  constructor(context: HudContext, width: number, name: string, play: () => void) {
    super(context.tree, { w: width, h: ROW.h });
    const { tree } = context;
    const edge = (ROW.h - FACE) / 2;
    const left = FACE + 2 * edge;
    this.#face = this.addPart(new Portrait(context, { w: FACE, h: FACE }, FACE_CAMERA), { x: edge, y: edge });
    this.#face.background = faint(Palette.frost, 0.2);
    this.#face.frame = Palette.bronze;
    this.addPart(new Label(tree, name, { site: "heading", font: { size: 20 } }), { x: left, y: edge - 2 });
    this.#note = this.addPart(new Label(tree), { x: left, y: 38 });
    const button = new Button(tree, "Play", { width: 90 });
    this.addPart(button, { x: width - edge - button.w, y: ROW.h - edge - button.h }).onPress(play);
  }

  show({ figure, note = "" }: Character): void {
    this.#face.show(figure);
    this.#note.text = note;
  }
}

export const CHARACTER_LIST = viewOf(CharacterListModel, (context, model) => {
  const widget = new CharacterList(context, model);
  return { widget, messages: { biggu: (args) => widget.showChosenIn(args.integer(0)) } };
});
