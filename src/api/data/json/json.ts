import { opaque, text } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { decodeJson, MAX_JSON_LENGTH } from "./decode.ts";
import { encodeJson } from "./encode.ts";

/** Converts between JSON and tables. A document has at most 8 million characters and 256 levels. */
export class Json extends Handle {
  /**
   * Reads a document, or raises with the line and offset of its first mistake. `null` is nil, which leaves a hole in a
   * list. Of two equal names the last counts. An object of just `gridId`, `x` and `y` becomes a Position.
   */
  parse(text: string): unknown {
    if (text.length > MAX_JSON_LENGTH)
      throw new ApiError(`Json.parse: JSON: longer than ${MAX_JSON_LENGTH} characters.`);
    return refusing("Json.parse", () => decodeJson(this.scope, text));
  }

  /**
   * Writes a value on one line. A table whose keys are 1 to n is a list, as is an empty one; in any other, number keys
   * become names. Raises, with the path, on a function, a handle, a cycle or a Position that is not durable.
   */
  encode(value: unknown): string {
    return refusing("Json.encode", () => encodeJson(this.scope.language, value));
  }
}

declareVerbs(Json, "Json", { parse: { args: [["text", text]] }, encode: { args: [["value", opaque]] } });
