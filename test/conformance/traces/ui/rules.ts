import { isDeepStrictEqual } from "node:util";
import { clamp } from "../../../../src/base/geometry.ts";

/** The recorded result depends on stale state in a way that no rule can undo. */
export const SKIP = Symbol("skip");

/**
 * Where our behaviour differs from the recordings on purpose. A rule is set up once for each case. It then sees every
 * step as `(expected so far, operation, recorded)`, and gives what we should observe, or nothing to leave it be. Rules
 * know only the recording, never the widgets. After each step the replay sets the widgets to the recorded state, clamped.
 */
export const RULES = {
  tree: {
    "hover reaches only the widgets under the pointer, so `told` is not compared":
      () =>
      ({ told: _, ...expected }) =>
        expected,
  },
  focus: { "a widget that loses the focus is always told, and nobody is told twice": focusNotices },
  readline: {
    "a change is reported once, and only when the text changed": changedOnce,
    "the mark is clamped to the line": () => (expected) => ({
      ...expected,
      s: expected.s.with(2, Math.min(expected.s[2], expected.s[0].length)),
    }),
  },
  slider: {
    "a new range clamps the value": clampedValue,
    "a scrollbar commits on release":
      ({ kind }) =>
      (expected, [name]) =>
        kind === "scrollbar" && name === "up" && expected.r
          ? { ...expected, log: [["fchanged", expected.val]] }
          : expected,
  },
  scrollport: { "the range follows a resize at once, and the offset is clamped to it": freshPort },
  listbox: {
    "the range, the bar and the rows follow each change at once, and the offset is clamped": freshList,
    "only button 1 selects, and a change is reported only when the selection changed": selectionChangedOnce,
  },
  relpos: {},
};

export const isNotice = ([kind]) => kind === "got" || kind === "lost";

function focusNotices() {
  let before = [];
  return (expected) => {
    const { path } = expected;
    const lost = before.filter((id) => !path.includes(id)).map((id) => ["lost", id]);
    const got = path.filter((id) => !before.includes(id)).map((id) => ["got", id]);
    before = path;
    const notices = [...lost, ...got];
    const first = Math.max(0, expected.log.findIndex(isNotice));
    const rest = expected.log.filter((entry) => !isNotice(entry));
    if (isDeepStrictEqual(expected.log, rest.toSpliced(first, 0, ...notices))) return expected;
    // The recording has no order for notices that it lacks or gave from stale flags.
    return { ...expected, log: rest, notices: notices.sort() };
  };
}

function changedOnce({ init }) {
  let before = init;
  return (expected) => {
    const [text] = expected.s;
    const changed = text !== before && expected.log.includes("changed");
    before = text;
    return {
      ...expected,
      log: [...(changed ? ["changed"] : []), ...expected.log.filter((entry) => entry !== "changed")],
    };
  };
}

function clampedValue({ min, max, val: recordedBefore }) {
  return (expected, [name, ...args]) => {
    const before = clamp(recordedBefore, min, max);
    const wasLegal = before === recordedBefore;
    recordedBefore = expected.val;
    if (name === "range") [min, max] = args;
    // How far a fractional step went from a value outside the range is not in the recording.
    if (name === "chf" && !wasLegal) return SKIP;
    const val = clamp(name === "ch" ? before + args[0] : name === "range" ? before : expected.val, min, max);
    if (wasLegal && val === expected.val) return expected;
    const commits = expected.log.filter(([kind]) => kind === "fchanged").map(([kind]) => [kind, val]);
    return { ...expected, val, log: [...(val !== before && name !== "range" ? [["changed", val]] : []), ...commits] };
  };
}

/** The bar along the right edge of a control, with a range that is never stale. */
class FreshBar {
  dragging = false;

  constructor({ at, size }, { thumb }) {
    Object.assign(this, { at, size, thumb });
  }

  holds(x, y, width = this.size[0]) {
    const [fromRight, down] = [this.at[0] + this.size[0] - x, y - this.at[1]];
    return fromRight > 0 && fromRight <= width && down >= 0 && down < this.size[1];
  }

  /** Follows a pointer operation. Gives `offset` if it moves the knob, and `taken` if the bar takes the event. */
  follow([name, x, y, button], max) {
    const pressed = name === "down" && button === 1 && max > 0 && (this.dragging || this.holds(x, y, this.thumb[0]));
    const released = name === "up" && button === 1 && this.dragging;
    this.dragging = pressed || (this.dragging && !released);
    if (!pressed && !(name === "mousemove" && this.dragging)) return { taken: released };
    const share = (y - this.at[1] - (this.thumb[1] >> 1)) / (this.size[1] - this.thumb[1]);
    return { taken: pressed, offset: Math.round(clamp(share || 0, 0, 1) * max) };
  }
}

function freshPort(scenario, file) {
  const bar = new FreshBar(scenario, file);
  const children = [];
  let [recordedMax, recordedOffset, max] = [0, 0, 0];
  let dragsAgree = true;
  return (expected, op) => {
    const [name, ...args] = op;
    const [staleMax, staleOffset] = [recordedMax, recordedOffset];
    const before = clamp(staleOffset, 0, max);
    const wasFresh = staleMax === max && staleOffset === before && dragsAgree;
    [recordedMax, recordedOffset] = expected.s;
    if (name === "add") children.unshift(args);
    if (name === "resize") bar.size = args;
    max = Math.max(0, Math.max(0, ...children.map(([, , y, , h]) => y + h)) + 10 - bar.size[1]);
    const knob = bar.follow(op, max);
    if (name === "down" && staleMax > 0 !== max > 0) dragsAgree = false;
    if (name === "up" && args[2] === 1) dragsAgree = true;
    if (wasFresh && recordedMax === max && recordedOffset <= max) return expected;

    let offset = knob.offset ?? Math.min(before, max);
    if (name === "wheel" && expected.r) {
      // A wheel turn that ran into the stale end of the range does not show how far it would have gone.
      const downward = args[2] > 0;
      const hitEnd = downward ? recordedOffset >= staleMax : recordedOffset === 0;
      const reached = clamp(before + recordedOffset - staleOffset, 0, max);
      if (staleOffset > staleMax || (hitEnd && reached !== (downward ? max : 0))) return SKIP;
      offset = reached;
    }
    const ruled = { ...expected, s: [max, offset, offset] };
    if (name === "rootpos") ruled.r = [expected.r[0], expected.r[1] + recordedOffset - offset];
    if (name === "up") ruled.r = knob.taken;
    if (name === "down") {
      const [x, y] = [args[0] - bar.at[0], args[1] - bar.at[1] + offset];
      const inContent = !knob.taken && bar.holds(args[0], args[1]) && !bar.holds(args[0], args[1], file.thumb[0]);
      const hit =
        inContent && children.find(([, left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
      ruled.log = hit ? [[hit[0], x - hit[1], y - hit[2]]] : [];
      ruled.r = knob.taken || Boolean(hit);
    }
    return ruled;
  };
}

/** Applies one of the operations that edit a list's items. */
export function editItems(items, [name, index, ...rest]) {
  if (name === "insert") items.splice(index, 0, ...Array.from({ length: rest[1] }, (_, step) => rest[0] + step));
  else if (name === "delete") items.splice(index, rest[0]);
  else if (name === "reverse") items.reverse();
  else return false;
  return true;
}

function freshList(scenario, file) {
  const { itemh, marg, count } = scenario;
  const pitch = itemh + marg;
  const bar = new FreshBar(scenario, file);
  const items = Array.from({ length: count }, (_, index) => index + 1);
  const maxNow = () => Math.max(0, Math.max(0, items.length * pitch - marg) - bar.size[1]);
  const widthNow = () => bar.size[0] - (maxNow() > 0 ? file.thumb[0] : 0);
  let recordedBefore = [0, 0, null];
  /** Whether the official bar is being dragged, and how wide the official rows were last built. */
  const official = { dragging: false, rowWidth: undefined };
  /** Changes to the rows since the last tick. Ours were built at each, and the official ones only at the tick. */
  let changes = 0;
  let tickedWidth = widthNow();
  /** The official offset has a hidden fraction, which setting ours from the recording cannot restore. */
  let fractionLost = false;

  return (expected, op) => {
    const [name, ...args] = op;
    const [staleOffset, staleMax, chosen] = recordedBefore;
    const before = clamp(staleOffset, 0, maxNow());
    const wasFresh = Math.max(0, staleMax) === maxNow() && staleOffset === before;
    const rowsWereFresh = changes === 0 && official.rowWidth === widthNow();
    recordedBefore = expected.s;
    const edited = editItems(items, op);
    if (name === "resize") bar.size = args;
    const max = maxNow();
    const recordedOffset = clamp(expected.s[0], 0, max);
    const knob = bar.follow(op, max);
    if (name === "down" && args[2] === 1 && expected.r && expected.log.length === 0) official.dragging = true;
    if (name === "up" && args[2] === 1) official.dragging = false;

    let offset = Math.min(before, max);
    let skip = false;
    if (knob.offset !== undefined) {
      offset = knob.offset;
    } else if (name === "scrollval" || (name === "display" && staleOffset === before)) {
      offset = recordedOffset;
    } else if (name === "display") {
      offset = clamp(before, args[0] * pitch + itemh - bar.size[1], args[0] * pitch);
    } else if (name === "wheel" && expected.r) {
      skip = max > 0 && (!wasFresh || fractionLost);
      offset = recordedOffset;
    }
    const drifted = skip || offset !== expected.s[0];
    if (name === "scrollval" || (expected.s[0] === 0 && staleOffset > 0 && name !== "wheel")) fractionLost = false;
    else if (drifted || knob.offset === before || official.dragging !== bar.dragging) fractionLost = true;

    const ruled = { ...expected, s: [offset, max, expected.s[2]] };
    if (name === "up") ruled.r = knob.taken;
    if (name === "down") {
      const inside = bar.holds(args[0], args[1]);
      ruled.r = inside || knob.taken;
      const y = args[1] - bar.at[1] + offset;
      const onRow = y % pitch < itemh && args[0] - bar.at[0] < widthNow();
      const picks = inside && !knob.taken && args[2] === 1;
      const asRecorded = rowsWereFresh && wasFresh && official.dragging === bar.dragging;
      if (!asRecorded) ruled.s[2] = picks ? ((onRow ? items[Math.floor(y / pitch)] : null) ?? null) : chosen;
    }
    if (edited || name === "resize" || name === "reset" || offset !== before) changes++;
    if (drifted) changes += 2;
    if (name === "tick" || name === "frame") {
      skip ||= drifted;
      if (expected.roww !== undefined) ruled.roww = widthNow();
      // Which rows were built and destroyed compares only where both lists had one change to follow, at one width.
      if (changes > 1 || official.rowWidth !== expected.roww || tickedWidth !== widthNow()) {
        delete ruled.made;
        delete ruled.gone;
        ruled.rowsRebuilt = "not compared";
      }
      [official.rowWidth, tickedWidth, changes] = [expected.roww, widthNow(), drifted ? 2 : 0];
    }
    return skip ? SKIP : ruled;
  };
}

function selectionChangedOnce() {
  let before = null;
  return (expected, [name, , , button], recorded) => {
    const chosen = name === "down" && button !== 1 ? before : expected.s[2];
    const log = chosen === before ? [] : [["change", chosen]];
    before = recorded.s[2];
    return { ...expected, s: expected.s.with(2, chosen), log };
  };
}
