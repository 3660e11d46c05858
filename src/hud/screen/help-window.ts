import type { Cancel } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import type { Resource } from "../../resources/resource.ts";
import { Button, RichTextBox, type Tree, Window } from "../../ui/index.ts";

const PAGE = { w: 340, h: 340 };
const BUTTON_WIDTH = 100;

/** The description in a resource that the server has asked to be shown. */
export class HelpWindow extends Window {
  override readonly type = "HelpWnd";
  readonly #page: RichTextBox;
  #stopWaiting: Cancel | undefined;

  constructor(tree: Tree) {
    super(tree, { title: "Help!", large: true });
    this.#page = this.add(new RichTextBox(tree, PAGE));
    const dismiss = new Button(tree, "Dismiss", { width: BUTTON_WIDTH });
    this.add(dismiss, { x: (PAGE.w - BUTTON_WIDTH) / 2, y: PAGE.h + 10 }).onPress(() => this.closed.byUser());
    this.pack();
    this.own(() => this.#stopWaiting?.());
  }

  show(resource: Pending<Resource>): void {
    this.#stopWaiting?.();
    this.#page.text = "…";
    this.#stopWaiting = resource.whenSettled(() => {
      this.#page.text = resource.value?.first("pagina")?.text ?? "This page could not be loaded.";
      if (resource.state === "failed") this.tree.report("gameui.showhelp", resource.error);
    });
  }
}
