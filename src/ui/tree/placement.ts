import type { Point } from "../../base/geometry.ts";
import { Coord, FloatCoord, type Value } from "../../protocol/values/index.ts";
import { Widget } from "./widget.ts";

export class PlacementError extends Error {
  override readonly name = "PlacementError";
}

type Operand = Value | Widget;

/** Adds `child` where the server's placement list says. A bad list centres it, and is reported once. */
export function placeChild<T extends Widget>(parent: Widget, child: T, placement: readonly Value[]): T {
  const { content, tree } = parent;
  let at: Point;
  try {
    at = placementOf(content, child, placement);
  } catch (error) {
    if (!(error instanceof PlacementError)) throw error;
    tree.reportOnce(tree, error.message, `${child.type}.placement`, error);
    at = { x: Math.max(0, content.w - child.w) >> 1, y: Math.max(0, content.h - child.h) >> 1 };
  }
  return content.add(child, at);
}

/** The position that a placement list gives. Throws `PlacementError`. */
export function placementOf(parent: Widget, child: Widget, placement: readonly Value[]): Point {
  const [form, options = ""] = placement;
  if (typeof form === "string") return evaluatePosition(form, placement.slice(1), parent, child);
  if (form instanceof FloatCoord) {
    return { x: Math.round(form.x * (parent.w - child.w)), y: Math.round(form.y * (parent.h - child.h)) };
  }
  if (form instanceof Coord && typeof options === "string") {
    return options.includes("u") ? form : scalePair(form, parent.tree.toolkit.metrics.serverScale);
  }
  throw new PlacementError("a placement should be a point with optional flags, a pair of fractions or an expression");
}

/** Runs the server's stack language, in which `@` is `parent` and `$` is `child`. Throws `PlacementError`. */
export function evaluatePosition(expression: string, args: readonly Value[], parent: Widget, child: Widget): Point {
  const stack: Operand[] = [];
  let taken = 0;
  let offset = 0;
  const fail = (reason: string): never => {
    throw new PlacementError(`${reason} at offset ${offset} of the position "${expression}"`);
  };
  const pop = (): Operand => (stack.length > 0 ? (stack.pop() as Operand) : fail("the stack is empty"));
  const integer = (value = pop()): number => (typeof value === "number" ? value : fail("expected an integer"));
  const pair = (value = pop()): Coord => (value instanceof Coord ? value : fail("expected a pair"));
  const widget = (value = pop()): Widget => (value instanceof Widget ? value : fail("expected a widget"));

  /** `onPairs` differs from `onIntegers` only in how it rounds. */
  const arithmetic = (onIntegers: (a: number, b: number) => number, mixed: boolean, onPairs = onIntegers): Operand => {
    const right = pop();
    const left = pop();
    if (typeof left === "number") return onIntegers(left, integer(right)) | 0;
    const a = pair(left);
    const b = mixed && typeof right === "number" ? { x: right, y: right } : pair(right);
    return new Coord(onPairs(a.x, b.x) | 0, onPairs(a.y, b.y) | 0);
  };
  const divide = (a: number, b: number): number => (b === 0 ? fail("division by zero") : a / b);

  const run = (token: string): Operand[] => {
    switch (token) {
      case "!":
        return [taken < args.length ? (args[taken++] as Value) : fail("no argument is left")];
      case "$":
        return [child];
      case "@":
        return [parent];
      case "_": {
        const top = pop();
        return [top, top];
      }
      case ".":
        pop();
        return [];
      case "^":
        return [pop(), pop()];
      case "c": {
        const y = integer();
        return [new Coord(integer(), y)];
      }
      case "p":
        return [Coord.of(widget())];
      case "s": {
        const { w, h } = widget();
        return [new Coord(w, h)];
      }
      case "o": {
        const { x, y, w, h } = widget();
        return [new Coord(x + w, y + h)];
      }
      case "P": {
        const ancestor = widget();
        const inner = widget();
        return [inner.isWithin(ancestor) ? Coord.of(inner.positionIn(ancestor)) : fail("not an ancestor")];
      }
      case "w":
        return [parent.tree.byServerId(integer()) ?? fail("no widget has that id")];
      case "x":
      case "y":
        return [pair()[token]];
      case "S": {
        const value = pop();
        const scale = parent.tree.toolkit.metrics.serverScale;
        return [typeof value === "number" ? scaleLength(value, scale) : scalePair(pair(value), scale)];
      }
      case "+":
        return [arithmetic((a, b) => a + b, false)];
      case "-":
        return [arithmetic((a, b) => a - b, false)];
      case "*":
        return [arithmetic(Math.imul, true)];
      case "/":
        return [arithmetic(divide, true, (a, b) => Math.floor(divide(a, b)))];
      default:
        return Number(token) < 2 ** 31 ? [Number(token)] : fail(`cannot read "${token}"`);
    }
  };

  for (const match of expression.matchAll(/\d+|\S/g)) {
    offset = match.index;
    stack.push(...run(match[0]));
  }
  return pair();
}

/** The official client scales a lone integer in single precision, which decides how halves round. */
export function scaleLength(length: number, scale: number): number {
  return Math.round(Math.fround(length * Math.fround(scale))) | 0;
}

function scalePair({ x, y }: Point, scale: number): Coord {
  return new Coord(Math.round(x * scale) | 0, Math.round(y * scale) | 0);
}
