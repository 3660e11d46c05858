// The package's typed export: what a script is given.

export type { Client, Log, Problem } from "./api/client.ts";
export type { Collection, Filter } from "./api/core/collection.ts";
export type { WaitOptions } from "./api/core/waiting.ts";
export type { Channel, ChatMessage } from "./api/game/chat.ts";
export type { FlowerMenu, Petal } from "./api/game/flower-menu.ts";
export type { Gob, Gobs } from "./api/game/gob.ts";
export type { Item } from "./api/game/item.ts";
export type { Hand, Player } from "./api/game/player.ts";
export type { Position } from "./api/game/position.ts";
export type { World } from "./api/game/world.ts";
export type { Session, Sessions } from "./api/session.ts";
export type { ClientUi } from "./api/ui/client-ui.ts";
export type { Inventory, SessionUi } from "./api/ui/session-ui.ts";
