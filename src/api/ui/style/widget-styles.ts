import type { Disposable } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import { isRecord } from "../../core/checks.ts";
import { Handle, LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { Font } from "../../data/index.ts";
import { type Built, builtBy } from "../build/built.ts";
import { claimOn, findClaim, ledgerOf } from "../widget/claims.ts";
import { Declaration, Origins } from "./declaration.ts";
import { type Properties, parseProperties } from "./properties.ts";
import { Rule, readable } from "./rule.ts";

const ON_WIDGET = { kind: "widget" } as const;

export function stockOf(scope: Scope, widget: ui.Widget | undefined): Properties | undefined {
  const said = builtBy(scope, widget)?.stock?.properties;
  return said && readable(said);
}

export function setStock(built: Built, given: Properties): void {
  const { scope, widget } = built;
  const said = parseProperties(given, ON_WIDGET, scope.language, "Widget.stock");
  const stock = Object.keys(said).length > 0 ? new Declaration(scope, said) : undefined;
  const show = (): void => widget.tree.toolkit.styles.setStock(widget, stock?.style);
  built.stock?.dispose();
  built.stock = stock?.follow(show);
  show();
}

/** One caller's rule for one widget. The toolkit holds one for each widget, so those of all callers are merged. */
class WidgetRule implements Disposable {
  readonly #all: Set<Declaration>;

  constructor(
    private readonly scope: Scope,
    private readonly widget: ui.Widget,
    readonly declaration: Declaration,
  ) {
    const ledger = ledgerOf<Set<Declaration>>(scope, WidgetRule);
    this.#all = ledger.get(widget) ?? new Set();
    ledger.set(widget, this.#all.add(declaration.follow(() => this.#show())));
    this.#show();
  }

  dispose(): void {
    this.declaration.dispose();
    this.#all.delete(this.declaration);
    if (!this.widget.disposed) this.#show();
  }

  #show(): void {
    const { scope, widget } = this;
    const all = [...this.#all];
    const style: ui.Style = Object.assign({}, ...all.map((each) => snapshot(each.style)));
    scope.shared(Origins).of.set(style, Object.assign({}, ...all.map(({ properties }) => properties)));
    widget.tree.toolkit.styles.setRule(widget, all.length > 0 ? style : undefined);
  }
}

export function ruleOn(scope: Scope, handle: LiveHandle<ui.Widget>): Rule {
  const read = (): Properties | undefined =>
    findClaim(scope, LiveHandle.subjectOf(handle))?.get<WidgetRule>(WidgetRule)?.declaration.properties;
  const write = (properties: Properties | undefined): void => {
    const widget = LiveHandle.subjectOf(handle);
    if (!widget) return;
    const claim = claimOn(scope, widget);
    if (properties) claim.hold(WidgetRule, new WidgetRule(scope, widget, new Declaration(scope, properties)));
    else claim.release(WidgetRule);
  };
  return scope.intern(Rule, handle, () => new Rule(scope, { target: ON_WIDGET, read, write }));
}

/** Handles for the fonts that rules come to, which may be another addon's. */
class ResolvedFonts {
  readonly byDescription: WeakValues<string, Font>;

  constructor(scope: Scope) {
    this.byDescription = new WeakValues((description) => Font.like(scope, JSON.parse(description)));
  }
}

export function resolvedStyle(scope: Scope, widget: ui.Widget): Properties | undefined {
  const { of } = scope.shared(Origins);
  const levels = widget.tree.toolkit.styles.saidOf(widget).filter((style) => of.has(style));
  if (levels.length === 0) return undefined;
  const said: Properties = Object.assign({}, ...levels.map((style) => of.get(style)));
  const seen = readable(withOwnHandles(scope, said) as Properties);
  const font = levels.findLast((style) => style.font)?.font;
  if (!font || seen.font instanceof Font) return seen;
  return { ...seen, font: scope.single(ResolvedFonts).byDescription.get(JSON.stringify(font)) };
}

/** Another addon's handle would act with that addon's permissions. */
function withOwnHandles(scope: Scope, value: unknown): unknown {
  if (value instanceof Handle) return Handle.scopeOf(value) === scope ? value : undefined;
  if (Array.isArray(value)) return value.map((inner) => withOwnHandles(scope, inner));
  if (!isRecord(value)) return value;
  return snapshot(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withOwnHandles(scope, inner)])));
}
