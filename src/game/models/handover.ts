import { type Link, LoginError } from "../../protocol/link.ts";
import { SessionCode } from "../../protocol/transport/session-code.ts";
import type { Args } from "../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../server/model.ts";

/** `sess`: opens a session on another server, tells this one how it went, and moves there when told to. */
export class HandoverModel extends ServerModel {
  #next: Link | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.own(() => void this.#next?.close());
    void this.#connect();
  }

  override receive(name: string, _args: Args): boolean {
    if (name !== "exec") return false;
    const next = this.#next;
    if (!next) throw new Error("the other server has not accepted a session");
    this.#next = undefined;
    this.context.moveTo(next);
    return true;
  }

  async #connect(): Promise<void> {
    try {
      const next = await this.context.link.handOver(this.id);
      if (this.disposed) return await next.close();
      this.#next = next;
      this.send("res", 0);
    } catch (error) {
      this.context.report("handover", error);
      this.send("res", (error instanceof LoginError && error.code) || SessionCode.cannotConnect);
    }
  }
}
