import type { Cancel } from "../../../base/owner.ts";
import type { MapView } from "../../../hud/world/map-view.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { Steps } from "../../core/steps.ts";
import { Painting } from "../../ui/draw/painting.ts";
import { shownView } from "./shown-world.ts";

export type WorldPainter = (painter: ui.Painter, view: MapView) => void;

/** What one caller paints over the world on screen, under every window. It costs nothing while it has no painters. */
export class WorldLayer {
  readonly #painters = new Set<WorldPainter>();
  #stopFollowing: Cancel | undefined;
  #view: MapView | undefined;
  #painting: Painting | undefined;

  constructor(private readonly scope: Scope) {
    scope.own(() => this.#stop());
  }

  /** The painter runs in every frame that shows the world. */
  add(painter: WorldPainter): Cancel {
    this.#painters.add(painter);
    this.#stopFollowing ??= this.scope.shared(Steps).on("review", () => this.#moveTo(shownView(this.scope.client)));
    this.#moveTo(shownView(this.scope.client));
    return () => {
      this.#painters.delete(painter);
      if (this.#painters.size === 0) this.#stop();
    };
  }

  #stop(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
    this.#moveTo(undefined);
  }

  #moveTo(view: MapView | undefined): void {
    if (view === this.#view) return;
    this.#painting?.dispose();
    this.#view = view;
    this.#painting = undefined;
    if (!view) return;
    const painting = new Painting(this.scope, view, (painter) => {
      if (!view.loading) for (const paint of this.#painters) paint(painter, view);
    });
    painting.own(view.listen("underlay", (painter) => painting.replay(painter)));
    this.#painting = painting;
  }
}
