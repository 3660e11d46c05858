import { requireRoom } from "../../base/collections.ts";
import { Info, Thing } from "../../game/tooltips/index.ts";
import { type Args, keyOfValues, ResourceRef, type Value } from "../../protocol/values/index.ts";
import { Column, Label, Palette, Row, ScrollPort, SearchList, Tabs, textRows } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { describe, InfoTable } from "../tooltips/index.ts";
import { oncePerFrame } from "../updates.ts";
import { ButtonWindow } from "./frames.ts";

const LIST_SIZE = { w: 320, h: 340 };
const DETAILS_SIZE = { w: 300, h: 340 };
/** A keen alchemist tries a few thousand mixtures. */
const MAX_ENTRIES = 20_000;
/** Ingredients are laid out as this line of a tooltip has them. */
const MADE_FROM = new ResourceRef("ui/tt/alch/recipe");

/** Held as tooltips, since that is how the server words effects. */
interface Entry {
  readonly info: Info;
  readonly negatives?: Info;
}

function forget(entry: Entry | undefined): void {
  entry?.info.dispose();
  entry?.negatives?.dispose();
}

/** A searchable list beside all that is known of its chosen entry. */
class BookPage extends Row {
  readonly #entries = new Map<string, Entry>();
  readonly #list: SearchList<Entry>;
  readonly #reload = oncePerFrame(this, () => this.#sort());

  constructor(
    context: HudContext,
    private readonly titleOf: (info: Info) => string,
  ) {
    const { tree } = context;
    super(tree, { gap: 10 });
    const textOf = ({ info }: Entry): string => [titleOf(info), ...describe(info).map(({ text }) => text)].join(" ");
    this.#list = this.add(
      new SearchList(tree, { size: LIST_SIZE, row: textRows(({ info }) => titleOf(info)), textOf }),
    );
    const details = this.add(new ScrollPort(tree, DETAILS_SIZE)).add(new Column(tree, { gap: 6 }));
    this.#list.onChange((entry) => {
      for (const part of details.children) part.dispose();
      if (entry) details.add(new InfoTable(context, entry.info));
      if (!entry?.negatives) return;
      details.with(new Label(tree, "Negatives", { color: Palette.ember }), new InfoTable(context, entry.negatives));
    });
    this.own(() => this.#entries.forEach(forget));
  }

  /** Replaces the entry that has the same identity. */
  put(identity: readonly Value[], entry: Entry): void {
    const key = keyOfValues(identity);
    if (!this.#entries.has(key)) requireRoom(this.#entries.size, MAX_ENTRIES, "entries");
    forget(this.#entries.get(key));
    this.#entries.set(key, entry);
    entry.info.onChange(this.#reload);
    this.#reload();
  }

  #sort(): void {
    const titled = [...this.#entries.values()].map((entry) => ({ entry, title: this.titleOf(entry.info) }));
    this.#list.items = titled.sort((a, b) => a.title.localeCompare(b.title)).map(({ entry }) => entry);
    this.#list.rebuild();
  }
}

class Book extends Column {
  override readonly type = "Book";
}

function ingredientsOf({ facts }: Info): string {
  return (facts.madeFrom ?? []).map(({ thing }) => thing.name ?? "…").join(" + ");
}

/** `ui/alchbook`: the elixirs that the character has brewed, and what it knows of their ingredients. */
export const ALCHEMY_BOOK: WidgetType = {
  create(context, model) {
    const { tree } = context;
    const tabs = new Tabs(tree);
    const elixirs = new BookPage(context, (entry) => `${entry.name ?? "…"}: ${ingredientsOf(entry)}`);
    const ingredients = new BookPage(context, (entry) => entry.name ?? "…");
    tabs.addPage("Elixirs", elixirs);
    tabs.addPage("Ingredients", ingredients);
    const hint = "Click the list and type to search it, by name, ingredient or effect.";
    const widget = new Book(tree, { gap: 6 }).with(tabs, new Label(tree, hint, { color: Palette.oldParchment }));
    const listAt = (args: Args, index: number): readonly Value[] => (args.has(index) ? args.list(index).values : []);
    return {
      widget,
      messages: {
        add(args) {
          const lines = [[MADE_FROM, ...listAt(args, 1)], ...listAt(args, 2)];
          const info = new Info(model.context, new Thing(model.context, args.resource(0)), lines);
          const negatives =
            listAt(args, 3).length > 0 ? new Info(model.context, undefined, listAt(args, 3)) : undefined;
          elixirs.put(args.values.slice(0, 2), { info, negatives });
        },
        inp(args) {
          const [thing, next] = Thing.read(model.context, args.list(0));
          const lines = [[MADE_FROM, ...listAt(args.list(0), next)], ...listAt(args, 1)];
          ingredients.put(args.list(0).values, { info: new Info(model.context, thing, lines) });
        },
        addto() {
          if (widget.parent instanceof ButtonWindow) return;
          new ButtonWindow(context, "BookWindow", { id: "alchbook", title: "Alchemy Book" }, widget);
        },
      },
    };
  },
};
