import { ApiError, Handle } from "./core/handle.ts";
import { declareVerbs } from "./core/verbs.ts";

// Addons are written for other clients too. What those offer and this one does not says so, instead of being nil.

function unavailable(call: string): never {
  throw new ApiError(`${call} is unavailable in this version of Stenness.`);
}

/** Call it before `declareVerbs`. `receiver` is how an addon writes what comes before the verb. */
export function declareUnavailable(
  { prototype }: { readonly prototype: Handle },
  receiver: string,
  verbs: string,
): void {
  for (const verb of verbs.split(" ")) {
    const call = `${receiver}${receiver === "hafen" ? "." : ":"}${verb}()`;
    Object.defineProperty(prototype, verb, { value: () => unavailable(call), configurable: true });
  }
}

/** Steam, which this client does not talk to. */
export class Steam extends Handle {
  /** Always false. */
  available(): boolean {
    return false;
  }

  /** Always false. */
  ready(): boolean {
    return false;
  }
}

declareUnavailable(Steam, "hafen.steam()", "user id refresh achievement");
declareVerbs(Steam, "Steam", {});
