import { appendTo, requireRoom } from "../../../base/collections.ts";
import { Args, asInteger, isList } from "../../../protocol/values/index.ts";
import type { Creation } from "../../server/model.ts";
import { ServerModel } from "../../server/model.ts";
import { Info, readSeverity, type Thing } from "../../tooltips/index.ts";
import { byCaption, groupsOf, SheetPart } from "./sheet-part.ts";

/** A character near death has a few dozen. */
const MAX_WOUNDS = 1000;

interface WoundEntry {
  readonly id: number;
  readonly thing: Thing;
  readonly info: Info;
  /** The wound that this one is a complication of. */
  readonly parentId: number | undefined;
  /** The severity, where it came beside the tooltip and not in it. */
  readonly mark: string | undefined;
}

/** A wound where the tree has it. One whose parent is not listed is a root. */
export interface WoundRow {
  readonly wound: WoundEntry;
  readonly parent: WoundEntry | undefined;
  readonly depth: number;
}

/** The text beside a wound in the list, which is mostly a number. */
export function severityOf({ info, mark }: WoundEntry): string | undefined {
  return info.facts.severity ?? mark;
}

/** `wound`: the one wound that is open in the list. */
export class OpenWoundModel extends ServerModel {
  readonly woundId = this.args.integer(0);
}

/** `wounds`. */
export class WoundsModel extends SheetPart {
  readonly #wounds = new Map<number, WoundEntry>();
  #rows: ReadonlyMap<number, WoundRow> | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.own(() => [...this.#wounds.keys()].forEach((id) => void this.#heal(id)));
  }

  /** By id. Each wound is followed by its complications, and those of one wound go by name. */
  get rows(): ReadonlyMap<number, WoundRow> {
    this.#rows ??= arrange(this.#wounds);
    return this.#rows;
  }

  get selectedId(): number | undefined {
    return this.children.findLast((child) => child instanceof OpenWoundModel)?.woundId;
  }

  /** Asks the server to open that wound, or none. */
  select(id: number | undefined): void {
    this.send("wsel", id ?? null);
  }

  click(id: number, button: number, mods: number): void {
    this.send("wclick", id, button, mods);
  }

  /** Uses the item in hand on it. */
  treat(id: number, mods: number): void {
    this.send("wiact", id, mods);
  }

  protected override placed(child: ServerModel): void {
    if (child.parent === this) this.include(child);
  }

  protected override changed(): void {
    this.#rows = undefined;
    super.changed();
  }

  /** Each wound is a list. Older servers send three values for each, with no list round them. */
  protected take(name: string, args: Args): boolean {
    if (name !== "wounds") return false;
    const wounds = isList(args.values[0])
      ? groupsOf(args, 1, (at) => args.list(at))
      : groupsOf(args, 3, (at) => new Args(args.values.slice(at, at + 3)));
    for (const wound of wounds) this.#update(wound);
    return true;
  }

  #update(args: Args): void {
    const [id, thing, parentId] = [args.integer(0), this.optionalThing(args, 1), asInteger(args.values[3])];
    this.#heal(id);
    if (!thing) return;
    requireRoom(this.#wounds.size, MAX_WOUNDS, "wounds");
    const info = new Info(this.context, thing, args.values.slice(4), readSeverity);
    const third = args.values[2];
    const mark = typeof third === "string" ? third : asInteger(third)?.toString();
    info.onChange(() => this.changed());
    this.#wounds.set(id, { id, thing, info, parentId, mark });
  }

  #heal(id: number): void {
    this.#wounds.get(id)?.info.dispose();
    this.#wounds.delete(id);
  }
}

function arrange(wounds: ReadonlyMap<number, WoundEntry>): Map<number, WoundRow> {
  const sorted = [...wounds.values()].sort((a, b) => byCaption(a, b) || a.id - b.id);
  const complications = new Map<number | undefined, WoundEntry[]>();
  for (const wound of sorted) {
    const parentId = wound.parentId !== undefined && wounds.has(wound.parentId) ? wound.parentId : undefined;
    appendTo(complications, parentId, wound);
  }
  const rows = new Map<number, WoundRow>();
  const list = (wound: WoundEntry, parent: WoundEntry | undefined, depth: number): void => {
    if (rows.has(wound.id)) return;
    rows.set(wound.id, { wound, parent, depth });
    for (const child of complications.get(wound.id) ?? []) list(child, wound, depth + 1);
  };
  // What is left after the roots are wounds that complicate each other in a ring.
  for (const wound of [...(complications.get(undefined) ?? []), ...sorted]) list(wound, undefined, 0);
  return rows;
}
