import { messageOf } from "../../base/errors.ts";
import { Backdrop, FullScreen } from "../../hud/screen/layout.ts";
import { type MenuEntry, menuBar } from "../../hud/screen/menu-bar.ts";
import { ERROR_COLOR } from "../../hud/screen/notice-board.ts";
import { Button, Column, Label, type Painter, Palette, Separator, type Tree } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { LoginRequest } from "../gateway.ts";
import { AccountForm, FORM_WIDTH } from "./account-form.ts";
import { RememberedLogins } from "./remembered-logins.ts";

const DISCLAIMER = "An unofficial client. It has not been tried against the live game.";

class Board extends Column {
  override solid = true;

  override draw(painter: Painter): void {
    painter.surface(this.look("panel"), 0, 0, this.w, this.h);
  }
}

/** Offers the practice world, the official server, or any other. */
export class LoginScreen extends FullScreen {
  override readonly type = "LoginScreen";
  readonly #choices: Column;
  readonly #practice: Button;
  readonly #form: AccountForm;
  readonly #remembered: RememberedLogins;
  readonly #status: Label;
  readonly #cancel: Button;
  #attempt: AbortController | undefined;

  constructor(
    tree: Tree,
    private readonly application: Application,
    menu: readonly MenuEntry[],
  ) {
    super(tree);
    const { host } = application.platform;
    const attempt = (request: LoginRequest): void => void this.attempt(request);
    const small = { font: { size: 12 }, color: Palette.oldParchment, width: FORM_WIDTH, centred: true };
    this.#practice = new Button(tree, "Enter the practice world", { width: FORM_WIDTH, large: true });
    this.#practice.focusable = true;
    this.#practice.onPress(() => attempt({ kind: "practice" }));
    this.#form = new AccountForm(tree, host, attempt);
    this.#remembered = new RememberedLogins(tree, application, attempt);
    this.#choices = new Column(tree, { gap: 8, align: "center" }).with(
      this.#practice,
      new Label(tree, "It runs on this computer, and needs no account.", small),
      new Separator(tree, FORM_WIDTH),
      this.#form,
      this.#remembered,
    );
    this.#status = new Label(tree, "", { ...small, font: { size: 13 } });
    this.#cancel = new Button(tree, "Cancel");
    this.#cancel.onPress(() => this.#attempt?.abort());
    this.#cancel.visible = false;
    this.#status.visible = false;

    const board = new Board(tree, { gap: 10, padding: 22, align: "center" }).with(
      this.#choices,
      this.#status,
      this.#cancel,
    );
    const title = new Label(tree, "Stenness", { site: "heading", font: { size: 68 }, color: Palette.paleGold });
    const subtitle = new Label(tree, "A client for Haven & Hearth", {
      site: "heading",
      font: { size: 17, bold: false },
    });
    const heading = new Column(tree, { align: "center", gap: -8 }).with(title, subtitle);
    this.addPart(new Backdrop(tree));
    this.pin(new Column(tree, { gap: 18, align: "center" }).with(heading, board), { x: 0.3, y: 0.3 });
    this.pin(new Label(tree, DISCLAIMER, { color: Palette.faded, font: { size: 12 } }), { x: 0.5, y: 1 });
    this.pin(menuBar(tree, menu), { x: 1, y: 1 });
    this.makeFocusGroup({ tab: true });
  }

  /** Call it each time the screen is shown. `reason` says why the player is back here. */
  arrive(reason?: { readonly text: string; readonly isError: boolean }): void {
    this.#say(reason?.text ?? "", reason?.isError ?? false);
    this.#remembered.refresh();
    if (this.application.platform.host.launch.server === undefined) this.#practice.focus();
    else this.#form.focusNextField();
  }

  async attempt(request: LoginRequest): Promise<void> {
    if (this.#attempt) return;
    const { signal } = this.#begin();
    let failure = "";
    try {
      const onProgress = (sentence: string): void => this.#say(sentence, false);
      this.application.show(await this.application.logIn(request, { signal, onProgress }));
    } catch (error) {
      if (!signal.aborted) failure = messageOf(error);
    }
    this.#attempt = undefined;
    if (this.disposed) return;
    this.#cancel.visible = false;
    this.#choices.enabled = true;
    this.#say(failure, true);
    this.#remembered.refresh();
    if (request.kind === "password") this.#form.focusNextField();
    else this.#practice.focus();
  }

  override dispose(): void {
    this.#attempt?.abort();
    super.dispose();
  }

  #begin(): AbortController {
    this.#attempt = new AbortController();
    this.#choices.enabled = false;
    this.#cancel.visible = true;
    this.#say("Connecting…", false);
    return this.#attempt;
  }

  #say(text: string, isError: boolean): void {
    this.#status.text = text;
    this.#status.color = isError ? ERROR_COLOR : Palette.parchment;
    this.#status.visible = text !== "";
  }
}
