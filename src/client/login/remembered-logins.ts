import { Button, Column, Row, ScrollPort, type Tree } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { Account, LoginRequest } from "../gateway.ts";
import { FORM_WIDTH } from "./account-form.ts";

const FORGET_WIDTH = 62;
const SCROLLBAR_ROOM = 14;
const GAP = 4;
/** Four rows. More scroll. */
const MAX_HEIGHT = 108;

/** A button for each login whose token is kept. */
export class RememberedLogins extends Column {
  constructor(
    tree: Tree,
    private readonly application: Application,
    private readonly submit: (request: LoginRequest) => void,
  ) {
    super(tree);
    this.visible = false;
  }

  refresh(): void {
    this.#contain(this.application.accounts.refresh().then((accounts) => this.disposed || this.#show(accounts)));
  }

  #show(accounts: readonly Account[]): void {
    for (const child of this.children) child.dispose();
    const scrolls = accounts.length > 4;
    const width = FORM_WIDTH - (scrolls ? SCROLLBAR_ROOM : 0);
    const rows = new Column(this.tree, { gap: GAP }).with(...accounts.map((account) => this.#row(account, width)));
    const holder = scrolls ? this.add(new ScrollPort(this.tree, { w: FORM_WIDTH, h: MAX_HEIGHT })) : this;
    holder.add(rows);
    this.visible = accounts.length > 0;
  }

  #row(account: Account, width: number): Row {
    const enter = new Button(this.tree, `Log in as ${account.user}`, { width: width - FORGET_WIDTH - GAP });
    const forget = new Button(this.tree, "Forget", { width: FORGET_WIDTH });
    enter.tooltip = `At ${account.server}`;
    enter.focusable = true;
    enter.onPress(() => this.submit({ kind: "remembered", ...account }));
    forget.onPress(() =>
      this.#contain(this.application.accounts.forget(`${account.user}@${account.server}`).then(() => this.refresh())),
    );
    return new Row(this.tree, { gap: GAP }).with(enter, forget);
  }

  #contain(work: Promise<unknown>): void {
    work.catch((error) => this.disposed || this.tree.report("remembered logins", error));
  }
}
