import type { Rgba } from "../../base/color.ts";
import { Emitter } from "../../base/emitter.ts";
import type { Widget } from "../tree/widget.ts";
import { type Geometry, RuledGeometry } from "./ruled-geometry.ts";
import { type Rule, Sheet } from "./sheet.ts";
import { type Look, overlay, SITES, type Site, type Style } from "./style.ts";

/** The client's own look: a base, and what each site lays over it. */
export interface Theme {
  readonly base: Look;
  readonly sites: Readonly<Record<Site, Style>>;
}

/**
 * The cascade. For each property, strongest first: the nearest widget rule, selector rules by specificity, the
 * lettering of those that match an ancestor, the site's rule, the `*` rule, the widget's stock, and the theme. Among equals, the sheet installed last wins.
 */
export class Styles {
  /** Until something is laid over the theme, resolving a style is one lookup and nothing needs restyling. */
  customised = false;
  /** What translates the text of a widget at a site. Call `recompile` after changing it. */
  wordingOf: ((widget: Widget, site: Site | undefined) => Look["wording"]) | undefined;

  readonly #changed = new Emitter();
  readonly onChange = this.#changed.event;

  readonly #themed = new Map<Site, Look>();
  readonly #sheets = new Set<Sheet>();
  /** Both weakest first. */
  #siteRules: readonly Rule[] = [];
  #selectorRules: readonly Rule[] = [];
  readonly #widgetRules = new WeakMap<Widget, Style>();
  readonly #stocks = new WeakMap<Widget, Style>();
  #resolved = new WeakMap<Widget, Map<Site | undefined, Look>>();
  #matches = new WeakMap<Widget, readonly Style[]>();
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

  /** What is said of the widget itself, weakest first: its stock, the selector rules that match it, and its own rule. */
  saidOf(widget: Widget): Style[] {
    return [this.#stocks.get(widget), ...this.#matching(widget), this.#widgetRules.get(widget)].filter(
      (style) => style !== undefined,
    );
  }

  /** While something stronger than a rule places or sizes the widget, the rules leave that to it. */
  outrank(widget: Widget, geometry: Geometry, outranked: boolean): void {
    this.#geometry.outrank(widget, geometry, outranked);
    this.arrange(widget);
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
      look = (widget.underSeal ? [] : this.#cascade(widget, site)).reduce(overlay, this.themed(site));
      if (this.wordingOf && !widget.underSeal) look = { ...look, wording: this.wordingOf(widget, site) };
      looks.set(site, look);
    }
    return look;
  }

  #cascade(widget: Widget, site: Site | undefined): Style[] {
    // What is said of a widget as a whole gives its parts, such as a slider's knob, their lettering but not their surface.
    const narrow = site === widget.site ? withoutGeometry : lettering;
    const layers = [narrow(this.#stocks.get(widget) ?? {})];
    if (site) {
      layers.push(...this.#rulesFor("*").map(narrow));
      for (const kin of KINDRED[site] ?? []) layers.push(...this.#rulesFor(kin).map(isText(kin) ? lettering : face));
      layers.push(...this.#rulesFor(site).map(withoutGeometry));
    }
    const line: Widget[] = [];
    for (let above: Widget | undefined = widget; above; above = above.parent) line.unshift(above);
    for (const named of line) {
      const isWhole = named === widget && site === widget.site;
      for (const style of this.#matching(named)) layers.push(isWhole ? style : lettering(style));
    }
    for (const named of line) {
      const rule = this.#widgetRules.get(named);
      if (rule) layers.push(named === widget ? narrow(rule) : DRESSED_WITHIN.has(site) ? face(rule) : lettering(rule));
    }
    return layers;
  }

  #rulesFor(site: string): Style[] {
    const styles = this.#siteRules.filter(({ key }) => key === site).map(({ style }) => style);
    if (site !== "panel") return styles;
    // Themes that were made for another client expect no text on a panel, while here lists and forms lie on one.
    const text = [...this.#rulesFor("*"), ...this.#rulesFor("label")].reduce(overlay, this.themed("label")).color;
    return styles.map((style) => (swallows(style, text) ? { ...style, bg: undefined } : style));
  }

  #matching(widget: Widget): readonly Style[] {
    let styles = this.#matches.get(widget);
    if (!styles) {
      styles = this.#selectorRules.filter(({ selector }) => selector?.matches(widget)).map(({ style }) => style);
      this.#matches.set(widget, styles);
    }
    return styles;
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
    this.#matches.delete(widget);
  }

  /** Applies the `position`, `size` and `anchor` of the rules that match. */
  arrange(widget: Widget): void {
    if (this.customised && widget.parent) this.#geometry.apply(widget, widget.look());
  }

  /** As `arrange`, for a widget whose parent is new or has a new size. */
  rearrange(widget: Widget): void {
    if (!this.customised) return;
    this.#geometry.displaced(widget);
    this.arrange(widget);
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
    const rules = [...this.#sheets].flatMap((sheet) => sheet.rules);
    this.#siteRules = rules.filter(({ selector }) => !selector);
    this.#selectorRules = rules
      .filter(({ selector }) => selector)
      .sort((a, b) => a.selector!.specificity - b.selector!.specificity);
    this.customised = true;
    // Widgets that are in no tree are not restyled, and would keep a released sheet's pictures alive.
    this.#resolved = new WeakMap();
    this.#matches = new WeakMap();
    this.#changed.emit();
  }
}

/** The rules that a site follows where its own says nothing. Themes that were made for another client lack our keys. */
const KINDRED: Partial<Record<Site, readonly Site[]>> = {
  ...Object.fromEntries(SITES.filter((site) => site.startsWith("chat.")).map((site) => [site, ["chat"]])),
  checkbox: ["label"],
  radio: ["label", "checkbox"],
  "radio.mark": ["checkbox.mark"],
  tab: ["button"],
  list: ["panel"],
  "list.menu": ["panel"],
  "list.row": ["label"],
  dropdown: ["textentry"],
  progress: ["meter"],
  "grid.cell": ["inventory.slot"],
};

/** Of 255. Text that is closer than this to the brightness of what is behind it cannot be read. */
const MIN_CONTRAST = 40;

/** Whether the topmost layer of the background is a mostly opaque colour on which `text` is lost. */
function swallows({ bg }: Style, text: Rgba): boolean {
  const color = [bg].flat().at(-1)?.color;
  const brightness = ({ r, g, b }: Rgba): number => 0.299 * r + 0.587 * g + 0.114 * b;
  return color !== undefined && color.a > 127 && Math.abs(brightness(color) - brightness(text)) < MIN_CONTRAST;
}

function isText(site: Site): boolean {
  return site === "label" || site === "chat";
}

/** The sites whose faces a widget rule dresses anywhere inside its widget. */
const DRESSED_WITHIN: ReadonlySet<Site | undefined> = new Set<Site>(["panel", "button", "textentry"]);

function face(style: Style): Style {
  return { ...lettering(style), bg: style.bg, border: style.border };
}

function lettering({ font, color, glow, emboss }: Style): Style {
  return { font, color, glow, emboss };
}

function withoutGeometry(style: Style): Style {
  return { ...style, position: undefined, size: undefined, anchor: undefined };
}
