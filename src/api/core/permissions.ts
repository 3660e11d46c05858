/** The keys that guard verbs which act on the server. Reading needs none. */
export type Permission =
  | "chat.send"
  | "flowermenu.cancel"
  | "flowermenu.select"
  | "gob.click"
  | "item.drop"
  | "item.take"
  | "item.transfer"
  | "item.use"
  | "player.move"
  | "session.close"
  | "widget.send";

/** Whoever is calling. A script that the user ran may do everything; an addon, what it declared and was granted. */
export interface Caller {
  readonly name: string;
  may(permission: Permission): boolean;
}

export const SCRIPT: Caller = { name: "script", may: () => true };
