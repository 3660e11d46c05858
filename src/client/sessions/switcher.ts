import { every } from "../../base/clock.ts";
import { Button, Label, ListBox, Palette, Row, type RowContext, type Tree, Widget, Window } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { Session } from "./session.ts";
import { statusOf, titleOf } from "./status.ts";

const LIST = { w: 260, h: 5 * 42 };
const ROW_HEIGHT = 42;
const REFRESH_MILLISECONDS = 250;

class SessionRow extends Widget {
  readonly #title: Label;
  readonly #status: Label;

  constructor(
    { tree, size }: RowContext,
    private readonly session: Session,
  ) {
    super(tree, size);
    this.#title = this.addPart(new Label(tree, titleOf(session), { site: "heading", font: { size: 15 } }), {
      x: 7,
      y: 2,
    });
    this.#status = this.addPart(new Label(tree, statusOf(session), { color: Palette.oldParchment }), { x: 9, y: 23 });
    const drop = new Button(tree, "Log out");
    this.addPart(drop, { x: size.w - drop.w - 6, y: (size.h - drop.h) >> 1 }).onPress(() => void session.close());
  }

  refresh(): void {
    this.#title.text = titleOf(this.session);
    this.#status.text = statusOf(this.session);
  }
}

/** Lists the sessions with what each is doing. A click puts one on screen. */
export class Switcher extends Window {
  constructor(tree: Tree, application: Application) {
    super(tree, { title: "Sessions", size: { w: LIST.w, h: LIST.h + 32 } });
    const row = (session: Session, context: RowContext): Widget => new SessionRow(context, session);
    const list = this.addPart(new ListBox(tree, { size: LIST, rowHeight: ROW_HEIGHT, row }));
    // Its keys stay with the game, which the player is switching to in order to play.
    list.focusable = false;
    this.focusable = false;
    const add = new Button(tree, "Add a session", { width: LIST.w });
    add.tooltip = "Shows the login screen. Everyone stays online.";
    add.onPress(() => application.show(undefined));
    this.addPart(new Row(tree).with(add), { x: 0, y: LIST.h + 8 });

    const refresh = (): void => {
      if (list.items !== application.sessions) list.items = application.sessions;
      if (list.value !== application.current) list.value = application.current;
      for (const shown of list.descendants(SessionRow)) shown.refresh();
    };
    list.onChange((session) => (session ? application.show(session) : refresh()));
    this.own(application.onSession(refresh));
    this.own(every(application.clock, REFRESH_MILLISECONDS, refresh));
    refresh();
  }
}
