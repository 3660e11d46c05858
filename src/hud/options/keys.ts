import type { KeyBinding, Toolkit } from "../../ui/index.ts";

/** The client's rebindable keys by id, with their section, their title and their default. */
export const KEYS = {
  inv: ["menu", "Inventory", "Tab"],
  "chat-quick": ["menu", "Speak", "Enter"],
  opt: ["menu", "Options", "Ctrl+O"],
  prof: ["menu", "Profiler, while profiling", "`"],
  "session-list": ["session", "List the sessions", "Alt+L"],
  "session-next": ["session", "Next session", "Alt+N"],
  "session-previous": ["session", "Previous session", "Alt+P"],
  "cam-left": ["camera", "Turn left", "ArrowLeft"],
  "cam-right": ["camera", "Turn right", "ArrowRight"],
  "cam-in": ["camera", "Zoom in", "ArrowUp"],
  "cam-out": ["camera", "Zoom out", "ArrowDown"],
  "cam-reset": ["camera", "Reset the camera", "Home"],
} as const;

export type KeyId = keyof typeof KEYS;

export function clientKey({ keys }: Toolkit, id: KeyId): KeyBinding {
  return keys.define(id, KEYS[id][2]);
}

export function isClientKey(id: string): id is KeyId {
  return Object.hasOwn(KEYS, id);
}
