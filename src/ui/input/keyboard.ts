import { Audience } from "../tree/audience.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { characterOf, isPlainKey, type KeyInput, Mod, type TextTarget } from "./events.ts";
import { Grabs } from "./grabs.ts";

/** The named keys that the server hears of, by their ASCII codes. */
const CONTROL_CODES = new Map([
  ["Backspace", 8],
  ["Tab", 9],
  ["Enter", 10],
  ["Escape", 27],
  ["Delete", 127],
]);

/** A tree's keys: grabs first, then the focus chain, then hotkeys, and last the server. */
export class Keyboard {
  readonly grabs = new Grabs();
  readonly hotkeyListeners = new Audience("frontToBack");

  constructor(private readonly tree: Tree) {}

  /** Answers whether anything took the key. The root's hotkey listeners come after all others. */
  down(input: KeyInput): boolean {
    const { root } = this.tree;
    if (this.focusedDown(input)) return true;
    if (this.hotkeyListeners.some(root, (widget) => widget.signal("hotkey", input))) return true;
    if (root.signal("hotkey", input)) return true;
    const code = CONTROL_CODES.get(input.key) ?? characterOf(input)?.charCodeAt(0);
    if (code !== undefined) root.send("gk", code, input.mods);
    return code !== undefined;
  }

  /** Only the grabs and the focus chain. */
  focusedDown(input: KeyInput): boolean {
    return this.#offer((widget) => this.#press(widget, input));
  }

  up(input: KeyInput): boolean {
    const release = (widget: Widget): boolean => this.#ask(widget, "keyUp", input) || passInward(widget, release);
    return this.#offer(release);
  }

  /** Where typed text would go now. */
  get textTarget(): TextTarget | undefined {
    let target: TextTarget | undefined;
    const search = (widget: Widget): boolean => {
      target = widget.enabled ? widget.textTarget : undefined;
      return target !== undefined || passInward(widget, search);
    };
    this.#offer(search);
    return target;
  }

  #offer(take: (widget: Widget) => boolean): boolean {
    return this.grabs.all.some((grab) => this.grabs.all.includes(grab) && take(grab.owner)) || take(this.tree.root);
  }

  #press(widget: Widget, input: KeyInput): boolean {
    if (!widget.enabled) return false;
    return (
      widget.signal("key", input) ||
      this.#ask(widget, "keyDown", input) ||
      (!widget.defersKeys && sendStandardKey(widget, input)) ||
      passInward(widget, (inner) => this.#press(inner, input)) ||
      this.#ask(widget, "keyFallback", input) ||
      (widget.defersKeys === true && sendStandardKey(widget, input)) ||
      (widget.focusGroup?.tab === true &&
        input.key === "Tab" &&
        (input.mods & ~Mod.shift) === 0 &&
        this.tree.focus.cycle(widget, input.mods === Mod.shift))
    );
  }

  #ask(widget: Widget, hook: "keyDown" | "keyFallback" | "keyUp", input: KeyInput): boolean {
    return widget[hook] !== undefined && this.tree.contain(widget, hook, () => widget[hook]?.(input)) === true;
  }
}

/** A group passes a key to the widget that it has focused; any other widget, to each visible child in turn. */
function passInward(widget: Widget, take: (inner: Widget) => boolean): boolean {
  const group = widget.focusGroup;
  if (group) return group.focused !== undefined && take(group.focused);
  return widget.children.some((child) => child.visible && child.parent === widget && take(child));
}

function sendStandardKey(widget: Widget, input: KeyInput): boolean {
  if (widget.canActivate && isPlainKey(input, "Enter")) widget.send("activate");
  else if (widget.canCancel && isPlainKey(input, "Escape")) widget.send("cancel");
  else return false;
  return true;
}
