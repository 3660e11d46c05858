import { Emitter } from "../../base/emitter.ts";
import type { Widget } from "../tree/widget.ts";
import { RuledGeometry } from "./ruled-geometry.ts";
import { type Rule, Sheet } from "./sheet.ts";
import { type Look, overlay, type Site, type Style } from "./style.ts";

/** The client's own look: a base, and what each site lays over it. */
export interface Theme {
  readonly base: Look;
  readonly sites: Readonly<Record<Site, Style>>;
}

/**
 * The cascade. For each property, strongest first: the nearest widget rule, selector rules by specificity, the site's
 * rule, the `*` rule, the widget's stock, and the theme. Among equals, the sheet installed last wins.
 */
export class Styles {
  /** Until something is laid over the theme, resolving a style is one lookup and nothing needs restyling. */
  customised = false;

  readonly #changed = new Emitter();
  readonly onChange = this.#changed.event;

  readonly #themed = new Map<Site, Look>();
  readonly #sheets = new Set<Sheet>();
  /** Weakest first. */
  #rules: readonly Rule[] = [];
  readonly #widgetRules = new WeakMap<Widget, Style>();
  readonly #stocks = new WeakMap<Widget, Style>();
  readonly #resolved = new WeakMap<Widget, Map<Site | undefined, Look>>();
  readonly #geometry = new RuledGeometry();

  constructor(readonly theme: Theme) {}

  /** An empty sheet, not yet installed. */
  createSheet(): Sheet {
    return new Sheet(this);
  }

  /** A rule for one widget and everything in it. */
  setRule(widget: Widget, style: Style | undefined): void {
    this.#setOn(this.#widgetRules, widget, style);
  }

  /** A widget's own default look, below every rule. */
  setStock(widget: Widget, style: Style | undefined): void {
    this.#setOn(this.#stocks, widget, style);
  }

  /** The theme's look for a site, with no rule applied. */
  themed(site: Site | undefined): Look {
    if (!site) return this.theme.base;
    let look = this.#themed.get(site);
    if (!look) {
      look = overlay(this.theme.base, this.theme.sites[site]);
      this.#themed.set(site, look);
    }
    return look;
  }

  resolve(widget: Widget, site: Site | undefined): Look {
    if (!this.customised) return this.themed(site);
    let looks = this.#resolved.get(widget);
    if (!looks) {
      looks = new Map();
      this.#resolved.set(widget, looks);
    }
    let look = looks.get(site);
    if (!look) {
      look = this.#cascade(widget, site).reduce(overlay, this.themed(site));
      looks.set(site, look);
    }
    return look;
  }

  #cascade(widget: Widget, site: Site | undefined): Style[] {
    // What is said of a widget as a whole gives its parts, such as a slider's knob, their lettering but not their surface.
    const narrow = site === widget.site ? withoutGeometry : lettering;
    const layers = [narrow(this.#stocks.get(widget) ?? {})];
    for (const { key, selector, style } of this.#rules) {
      if (selector?.matches(widget)) layers.push(site === widget.site ? style : lettering(style));
      else if (key === site) layers.push(withoutGeometry(style));
      else if (key === "*" && site) layers.push(narrow(style));
    }
    const inherited: Style[] = [];
    for (let above: Widget | undefined = widget; above; above = above.parent) {
      const rule = this.#widgetRules.get(above);
      if (rule) inherited.unshift(narrow(rule));
    }
    return [...layers, ...inherited];
  }

  #setOn(styles: WeakMap<Widget, Style>, widget: Widget, style: Style | undefined): void {
    if (style) styles.set(widget, style);
    else styles.delete(widget);
    this.customised = true;
    widget.restyle();
  }

  // The rest is for `Widget` and `Sheet`.

  forget(widget: Widget): void {
    this.#resolved.delete(widget);
  }

  /** Applies the `position`, `size` and `anchor` of the rules that match. */
  arrange(widget: Widget): void {
    if (this.customised && widget.parent) this.#geometry.apply(widget, widget.look());
  }

  holds(sheet: Sheet): boolean {
    return this.#sheets.has(sheet);
  }

  place(sheet: Sheet, installed: boolean): void {
    this.#sheets.delete(sheet);
    if (installed) this.#sheets.add(sheet);
    this.recompile();
  }

  recompile(): void {
    const strength = ({ key, selector }: Rule): number => selector?.specificity ?? (key === "*" ? -2 : -1);
    this.#rules = [...this.#sheets].flatMap((sheet) => sheet.rules).sort((a, b) => strength(a) - strength(b));
    this.customised = true;
    this.#changed.emit();
  }
}

function lettering({ font, color, glow, emboss }: Style): Style {
  return { font, color, glow, emboss };
}

function withoutGeometry(style: Style): Style {
  return { ...style, position: undefined, size: undefined, anchor: undefined };
}
