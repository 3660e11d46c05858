import type { Rgba } from "../../../base/color.ts";
import { Emitter } from "../../../base/emitter.ts";
import { ORIGIN, type Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { MapView } from "../../../hud/world/map-view.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import type { Font } from "../../data/index.ts";
import { GobFeed, type GobNews } from "../../events/gob-feed.ts";
import { Graphics } from "../../ui/draw/graphics.ts";
import { type LaidText, TextCache, WHITE } from "../../ui/draw/text-cache.ts";
import type { Gob } from "./gob.ts";
import { WorldLayer } from "./world-layer.ts";

export type GobPainter = (g: Graphics, gob: Gob, x: number, y: number) => void;

/** World units: just above a character's head. */
const USUAL_HEIGHT = 15;
/** Pixels beyond the view's edge at which a mark is still painted, since it has a size of its own. */
const MARGIN = 300;

/** A label or a painter at an object. */
export class Mark {
  height = USUAL_HEIGHT;
  offset = ORIGIN;
  text: string | undefined;
  color: Rgba | undefined;
  font: Font | undefined;
  painter: GobPainter | undefined;
  /** Cleared whenever the text or the font changes. */
  laid: LaidText | undefined;
}

const NONE: ReadonlyMap<string, Mark> = new Map();

/** One caller's marks, by object id and key. They show in whichever session is on screen. */
export class GobMarks {
  readonly #news = new Emitter<GobNews>();
  /** A mark has come or gone. */
  readonly onNews = this.#news.event;
  readonly #marks = new Map<number, Map<string, Mark>>();
  readonly #graphics: Graphics;
  #stopPainting: Cancel | undefined;
  #following = false;

  constructor(private readonly scope: Scope) {
    this.#graphics = new Graphics(scope, () => ({ look: scope.client.screen.layer.root.look() }));
  }

  at(id: number): ReadonlyMap<string, Mark> {
    return this.#marks.get(id) ?? NONE;
  }

  /** In place of any that has the key. */
  add(user: string, id: number, key: string): void {
    this.remove(user, id, key);
    this.#marks.set(id, (this.#marks.get(id) ?? new Map<string, Mark>()).set(key, new Mark()));
    this.#follow();
    this.#stopPainting ??= this.scope.single(WorldLayer).add((painter, view) => this.#paint(painter, view));
    this.#tell({ kind: "overlayAdded", user, id, key, own: true });
  }

  remove(user: string, id: number, key: string): void {
    if (this.#delete(id, key)) this.#tell({ kind: "overlayRemoved", user, id, key, own: true });
  }

  #delete(id: number, key: string): boolean {
    const marks = this.#marks.get(id);
    if (!marks?.delete(key)) return false;
    if (marks.size === 0) this.#marks.delete(id);
    if (this.#marks.size > 0) return true;
    this.#stopPainting?.();
    this.#stopPainting = undefined;
    return true;
  }

  #tell(news: GobNews): void {
    if (this.#news.hasListeners) this.scope.onNextStep(() => this.#news.emit(news));
  }

  #follow(): void {
    if (this.#following) return;
    this.#following = true;
    const { scope } = this;
    const forgetTexts = (): void => {
      for (const marks of this.#marks.values()) for (const mark of marks.values()) mark.laid = undefined;
    };
    scope.own(scope.client.screen.layer.toolkit.styles.onChange(forgetTexts));
    scope.own(
      scope.shared(GobFeed).onNews(({ kind, user, id }) => {
        if (kind !== "leaving") return;
        for (const key of [...this.at(id).keys()]) {
          this.#delete(id, key);
          this.#news.emit({ kind: "overlayRemoved", user, id, key, own: true });
        }
      }),
    );
  }

  #paint(painter: ui.Painter, view: MapView): void {
    const session = this.scope.client.current!;
    const { objects } = session.game.world;
    for (const [id, marks] of this.#marks) {
      const position = objects.get(id)?.position;
      if (!position) continue;
      for (const mark of marks.values()) {
        const pixel = view.project(position, mark.height);
        if (!pixel || Math.min(pixel.x, pixel.y, view.w - pixel.x, view.h - pixel.y) < -MARGIN) continue;
        const at = { x: Math.round(pixel.x + mark.offset.x), y: Math.round(pixel.y + mark.offset.y) };
        if (mark.text) this.#label(painter, mark, mark.text, at);
        if (!mark.painter) continue;
        const gob = this.scope.sessionOf(session).world().gob().get(id);
        Graphics.lend(this.#graphics, painter, () =>
          this.scope.run("draw", mark.painter!, this.#graphics, gob, at.x, at.y),
        );
      }
    }
  }

  #label(painter: ui.Painter, mark: Mark, text: string, { x, y }: Point): void {
    const { scope } = this;
    mark.laid ??= scope.single(TextCache).layOut(text, scope.client.screen.layer.root.look(), mark.font, undefined);
    mark.laid.paint(painter, x - (mark.laid.w >> 1), y - mark.laid.h, mark.color ?? WHITE);
  }
}
