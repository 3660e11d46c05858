import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";

/** `buddy`: the characters that this one knows by name. Chat names its speakers by these ids. */
export class KinModel extends ServerModel {
  readonly #names = new Map<number, string>();

  nameOf(kinId: number): string | undefined {
    return this.#names.get(kinId);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "add" || name === "upd") this.#names.set(args.integer(0), args.string(1));
    else if (name === "rm") this.#names.delete(args.integer(0));
    else return false;
    return true;
  }
}
