import type { Rgba } from "../../base/color.ts";
import type { Args, ResourceKey } from "../../protocol/values/index.ts";
import { ServerModel } from "../server/model.ts";

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
  readonly color?: Rgba;
  readonly sound?: ResourceKey;
}

/** The root and the game screen both take notices for the player. */
export class NoticeModel extends ServerModel {
  readonly #noticed = this.emitter<Notice>();
  readonly onNotice = this.#noticed.event;

  /** Shows a notice as if the server had sent it. */
  notify(notice: Notice): void {
    this.#noticed.emit(notice);
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "msg" && name !== "err") return false;
    const color = name === "msg" && args.has(1) ? args.color(1) : undefined;
    this.notify({ text: args.string(0), isError: name === "err", color, sound: args.optionalResource(2) });
    return true;
  }
}
