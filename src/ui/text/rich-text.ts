import type { Cancel } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import type { Picture } from "../paint/picture.ts";
import type { Tree } from "../tree/tree.ts";
import type { TextBlock, TextStyle } from "./text-block.ts";
import type { LayoutOptions } from "./typesetter.ts";

/** Lays out text whose `$img` pictures may still be loading, and says when it is worth laying out again. */
export class RichText {
  readonly #pictures = new Map<string, Pending<Picture> | undefined>();
  #waits: Cancel[] = [];

  constructor(private readonly onPictureArrived: () => void) {}

  layout(tree: Tree, text: string, style: TextStyle, options: LayoutOptions): TextBlock {
    const picture = (name: string): Picture | undefined => {
      if (!this.#pictures.has(name)) {
        const pending = tree.pictures?.(name);
        this.#pictures.set(name, pending);
        if (pending?.state === "waiting") this.#waits.push(pending.whenSettled(this.onPictureArrived));
      }
      return this.#pictures.get(name)?.value;
    };
    return tree.toolkit.text.layout(text, style, { ...options, picture });
  }

  /** Lets go of the pictures of the text laid out so far. It can be used again afterwards. */
  dispose(): void {
    for (const cancel of this.#waits) cancel();
    this.#waits = [];
    this.#pictures.clear();
  }
}
