import type { Clock } from "../base/clock.ts";
import { FakeClock } from "../base/fake-clock.ts";
import type { Size } from "../base/geometry.ts";
import { Profiler } from "../base/profiler.ts";
import { KeyBindings } from "./input/bindings.ts";
import { type Clipboard, MemoryClipboard } from "./input/clipboard.ts";
import { Portals } from "./input/portals.ts";
import type { WidgetView } from "./inspect/view.ts";
import type { Graphics } from "./paint/graphics.ts";
import { Rasters } from "./paint/rasters.ts";
import { memoryPreferences, type Preferences } from "./preferences.ts";
import { Styles } from "./style/styles.ts";
import type { EditMode } from "./text/key-mode.ts";
import { TextMeasure } from "./text/measure.ts";
import { Typesetter } from "./text/typesetter.ts";
import { THEME } from "./theme/theme.ts";
import type { Widget } from "./tree/widget.ts";

export interface Metrics {
  /** The knob of a slider or scrollbar. */
  readonly thumb: Size;
  /**
   * Widget pixels to one pixel of the server's placements and of a wheel step. A `Screen` zooms whole trees, so under
   * one this stays 1 at any interface scale.
   */
  readonly serverScale: number;
}

export interface ToolkitOptions {
  /** For the caret and for locators' deadlines. The default stands still. */
  readonly clock?: Clock;
  /** Without it nothing can be drawn, and the widths of text are estimates. */
  readonly graphics?: Graphics;
  readonly clipboard?: Clipboard;
  /** Shows a web page in the user's browser. Absent where there is none. */
  readonly openLink?: (address: string) => void;
  readonly preferences?: Preferences;
  readonly metrics?: Partial<Metrics>;
  /** Is told what each widget's ticks and drawing cost. */
  readonly profiler?: Profiler;
}

/** What all the trees of one client share. */
export class Toolkit {
  readonly clock: Clock;
  readonly clipboard: Clipboard;
  readonly openLink: ToolkitOptions["openLink"];
  readonly preferences: Preferences;
  readonly metrics: Metrics;
  readonly profiler: Profiler;
  readonly keys: KeyBindings;
  readonly text: Typesetter;
  /** Absent where there are no graphics. */
  readonly rasters: Rasters | undefined;
  readonly portals = new Portals();
  readonly styles = new Styles(THEME);
  /** For `WidgetView.of`. */
  readonly views = new WeakMap<Widget, WidgetView>();

  constructor(options: ToolkitOptions = {}) {
    this.clock = options.clock ?? new FakeClock();
    this.clipboard = options.clipboard ?? new MemoryClipboard();
    this.openLink = options.openLink;
    this.preferences = options.preferences ?? memoryPreferences();
    this.metrics = { thumb: { w: 11, h: 16 }, serverScale: 1, ...options.metrics };
    this.profiler = options.profiler ?? new Profiler(this.clock);
    this.keys = new KeyBindings(this.preferences);
    this.text = new Typesetter(new TextMeasure(options.graphics));
    this.rasters = options.graphics && new Rasters(options.graphics);
  }

  /** The keys of every text entry. */
  get editMode(): EditMode {
    return this.preferences.get("editmode") === "emacs" ? "emacs" : "pc";
  }

  set editMode(mode: EditMode) {
    this.preferences.set("editmode", mode);
  }
}
