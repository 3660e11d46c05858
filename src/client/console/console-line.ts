import { FullScreen } from "../../hud/screen/layout.ts";
import { NoticeBoard } from "../../hud/screen/notice-board.ts";
import { isPlainKey, TextEntry, type Tree } from "../../ui/index.ts";
import type { Console } from "./console.ts";

/** The console's line and its answers. It lives in the layer, so it is the same over every tree. */
export class ConsoleLine extends FullScreen {
  readonly #entry: TextEntry;

  constructor(tree: Tree, console: Console) {
    super(tree);
    const answers = this.pin(new NoticeBoard(tree), { x: 0.5, y: 0.8 });
    this.#entry = this.pin(new TextEntry(tree, { width: 420, placeholder: "A command, or help" }), { x: 0.5, y: 0.9 });
    this.#entry.name = "console/line";
    this.#entry.visible = false;
    this.#entry.listen("key", (input) => isPlainKey(input, "Escape") && this.#close());
    this.#entry.onSubmit(async (line) => {
      this.#close();
      const answer = await console.run(line.replace(/^:/, ""));
      if (answer && !this.disposed) answers.post(answer);
    });
  }

  open(): void {
    this.#entry.visible = true;
    this.#entry.focus();
  }

  #close(): true {
    this.#entry.value = "";
    this.#entry.visible = false;
    return true;
  }
}
