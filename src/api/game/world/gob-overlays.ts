import { callback, check, number, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { type Color, color, snapshot, toRgba } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { type Font, fontHandle } from "../../data/index.ts";
import { overlayStates } from "../../events/gob-feed.ts";
import { Stand, type Standing } from "../../virtual/stand.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Gob } from "./gob.ts";
import { GobMarks, type GobPainter, type Mark } from "./gob-marks.ts";

// The contract's bounds.
const MAX_MARKS = 32;
const MAX_KEY_LENGTH = 128;
const MAX_TEXT_LENGTH = 256;

export interface GobOverlayInfo {
  readonly key: string;
  readonly native: boolean;
  readonly count: number;
  readonly kind?: string;
  /** Whether it stands in the world, and is not painted over it. */
  readonly world?: boolean;
  readonly res?: string;
  readonly height?: number;
  readonly sdt?: number[][];
}

/** All that is at one object, as one caller and one session see it. */
class Contents {
  constructor(
    readonly gob: Gob,
    readonly within: SessionScope,
  ) {}

  get marks(): ReadonlyMap<string, Mark> {
    return this.gob.exists() ? this.within.scope.single(GobMarks).at(this.gob.id()) : new Map();
  }

  get standing(): ReadonlyMap<string, Standing> {
    const followers = this.gob.exists() ? this.within.scope.single(Stand).followersOf(this.gob.id()) : [];
    return new Map(followers.map((thing) => [`virtual#${thing.prop.order}`, thing]));
  }

  get native(): ReadonlyMap<string, readonly Uint8Array[]> {
    const { game } = this.within;
    const object = game?.world.objects.get(this.gob.id());
    return game && object ? overlayStates(game, object) : new Map();
  }

  has(key: string): boolean {
    return this.marks.has(key) || this.standing.has(key) || this.native.has(key);
  }

  requireOwn(verb: string, key: string): void {
    if (this.marks.has(key)) return;
    if (this.native.has(key)) throw new ApiError(`${verb}: "${key}" is the game's own, and cannot be changed.`);
    const kind = this.standing.get(key)?.kind;
    if (kind) throw new ApiError(`${verb}: "${key}" is changed through hafen.virtual():${kind}().`);
  }
}

/** Something at an object: a label or a painter of yours, a thing that you stood there, or an effect of the game's. */
export class GobOverlay extends Handle {
  readonly #contents: Contents;
  readonly #key: string;

  constructor(contents: Contents, key: string) {
    super(contents.within.scope);
    this.#contents = contents;
    this.#key = key;
  }

  get #mark(): Mark | undefined {
    return this.#contents.marks.get(this.#key);
  }

  get #standing(): Standing | undefined {
    return this.#contents.standing.get(this.#key);
  }

  protected override get identity(): string {
    return `${this.native() ? "*" : this.#standing ? "~" : ""}${this.#key}@${this.#contents.gob.id()}`;
  }

  /** What it was added under. The game's own go by their resource's name. */
  key(): string {
    return this.#key;
  }

  /** The object that it is at. */
  gob(): Gob {
    return this.#contents.gob;
  }

  /** False once it has been removed, or its object has gone. */
  exists(): boolean {
    return this.#contents.has(this.#key);
  }

  /** Whether it is the game's own. */
  native(): boolean {
    return !this.#mark && this.#contents.native.has(this.#key);
  }

  /** `draw` or `text`, or the kind of thing that stands there. Nil for a bare one, and for the game's own. */
  kind(): string | undefined {
    const mark = this.#mark;
    if (!mark) return this.#standing?.kind;
    return mark.painter ? "draw" : mark.text === undefined ? undefined : "text";
  }

  /** The resource or the file that it is drawn from. */
  res(): string | undefined {
    return this.native() ? this.#key : this.#standing?.name;
  }

  /** How many of the game's overlays have this resource. Yours count 1. */
  count(): number | undefined {
    return this.sdt()?.length ?? (this.exists() ? 1 : undefined);
  }

  /** The state bytes of each of the game's overlays with this resource, oldest first. */
  sdt(): number[][] | undefined {
    return this.#mark ? undefined : this.#contents.native.get(this.#key)?.map((state) => [...state]);
  }

  /** A snapshot. */
  info(): GobOverlayInfo | undefined {
    const [count, kind] = [this.count(), this.kind()];
    if (count === undefined) return undefined;
    const world = kind === undefined ? undefined : !this.#mark;
    const traits = { kind, world, res: this.res(), height: this.#mark?.height, sdt: this.sdt() };
    return snapshot({ key: this.#key, native: this.native(), count, ...traits });
  }

  /** The function that paints it in every frame. It gets `g`, the object, and the pixel that it shows at. */
  get draw() {
    return this.property(
      () => this.#mark?.painter,
      (painter: GobPainter) => {
        if (this.#mark?.text !== undefined) throw new ApiError("GobOverlay.draw: this one is a label, made by text.");
        this.#change("draw", { painter });
      },
    );
  }

  /** Makes it a label that stands on its point, which costs your addon nothing. */
  get text() {
    return this.property(
      () => this.#mark?.text,
      (line: string) => {
        if (this.#mark?.painter) throw new ApiError("GobOverlay.text: this one is a painter, made by draw.");
        this.#change("text", { text: line, laid: undefined });
      },
    );
  }

  /** The label's colour. Unset, it is white. */
  get color() {
    return this.property(
      () => this.#mark?.color && { ...this.#mark.color },
      (value: Color) => this.#change("color", { color: toRgba(value) }),
    );
  }

  /** The label's font. */
  get font() {
    return this.property(
      () => this.#mark?.font,
      (font: Font) => this.#change("font", { font, laid: undefined }),
    );
  }

  /** World units above the ground at which its point lies. Unset, 15. */
  get height() {
    return this.property(
      () => this.#mark?.height,
      (height: number) => this.#change("height", { height }),
    );
  }

  /** Pixels added to its point. */
  get offset() {
    return this.property(
      () => this.#mark && { ...this.#mark.offset },
      (x: number, y: number) => this.#change("offset", { offset: { x, y } }),
    );
  }

  #change(verb: string, change: Partial<Mark>): void {
    const mark = this.#mark;
    if (mark) Object.assign(mark, change);
    else this.#contents.requireOwn(`GobOverlay.${verb}`, this.#key);
  }
}

function upTo(most: number) {
  return check<string>(
    `a string of at most ${most} characters`,
    (value) => typeof value === "string" && value.length <= most,
  );
}

declareVerbs(GobOverlay, "GobOverlay", {
  draw: { args: [["painter", callback<GobPainter>()]] },
  text: { args: [["text", upTo(MAX_TEXT_LENGTH)]] },
  color: { args: [["color", color]] },
  font: { args: [["font", fontHandle]] },
  height: { args: [["height", number]] },
  offset: {
    args: [
      ["x", number],
      ["y", number],
    ],
  },
});

/** What is at one object: yours, then what you stood there, then the game's own. A string filter matches a part of the key. */
export class GobOverlays extends Collection<GobOverlay> {
  readonly #contents: Contents;
  readonly #handles: WeakValues<string, GobOverlay>;

  constructor(gob: Gob, within: SessionScope) {
    const contents = new Contents(gob, within);
    const handles = new WeakValues((key: string) => new GobOverlay(contents, key));
    const keys = () =>
      new Set([contents.marks, contents.standing, contents.native].flatMap((part) => [...part.keys()]));
    super(
      within.scope,
      () => [...keys()].map((key) => handles.get(key)),
      (overlay) => overlay.key(),
    );
    this.#contents = contents;
    this.#handles = handles;
  }

  /** The one that has the key. */
  get(key: string): GobOverlay | undefined {
    return this.#contents.has(key) ? this.#handles.get(key) : undefined;
  }

  /** A bare one, in place of any of yours that has the key. It shows in every session, and ends with the object. */
  add(key: string): GobOverlay {
    const { gob, within, marks } = this.#contents;
    if (!gob.exists()) throw new ApiError(`GobOverlays.add: object ${gob.id()} is not in sight.`);
    this.#contents.requireOwn("GobOverlays.add", key);
    if (marks.size >= MAX_MARKS && !marks.has(key))
      throw new ApiError(`GobOverlays.add: one object takes at most ${MAX_MARKS}.`);
    this.scope.single(GobMarks).add(within.user, gob.id(), key);
    return this.#handles.get(key);
  }

  /** Ends one of yours. A key that names nothing does nothing. */
  remove(key: string): this {
    const { gob, within } = this.#contents;
    this.#contents.requireOwn("GobOverlays.remove", key);
    if (gob.exists()) this.scope.single(GobMarks).remove(within.user, gob.id(), key);
    return this;
  }
}

declareVerbs(GobOverlays, "GobOverlays", {
  get: { args: [["key", text]] },
  add: { args: [["key", upTo(MAX_KEY_LENGTH)]] },
  remove: { args: [["key", text]] },
});
