import { Button, Checkbox, Column, RadioGroup, TextEntry, type Tree } from "../../ui/index.ts";
import type { LoginRequest } from "../gateway.ts";
import type { HostServices } from "../remote/host-services.ts";

export const FORM_WIDTH = 280;

const OFFICIAL = "Official server";
const ANOTHER = "Another server";

/** The server, the account and its password. The first two are filled in as they were last time. */
export class AccountForm extends Column {
  readonly #fields: readonly TextEntry[];

  constructor(tree: Tree, { launch, preferences }: HostServices, submit: (request: LoginRequest) => void) {
    super(tree, { gap: 8 });
    const lastServer = launch.server ?? preferences.get("login/server") ?? launch.officialServer;
    const isOfficial = lastServer === launch.officialServer;
    const field = (name: string, placeholder: string, text = "", password = false): TextEntry => {
      const entry = new TextEntry(tree, { width: FORM_WIDTH, placeholder, text, password });
      entry.name = `login/${name}`;
      return entry;
    };
    const choice = new RadioGroup(tree, [OFFICIAL, ANOTHER], { horizontal: true });
    const server = field("server", "Server, as host or host:port", isOfficial ? "" : lastServer);
    const user = field("user", "Account name", preferences.get("login/user"));
    const password = field("password", "Password", "", true);
    const remember = new Checkbox(tree, "Remember me");
    const button = new Button(tree, "Log in", { width: FORM_WIDTH });
    this.#fields = [server, user, password];
    for (const control of [choice, remember, button]) control.focusable = true;
    remember.tooltip = "Keeps a token from the server, never the password, so that the next login is one click.";
    choice.value = isOfficial ? OFFICIAL : ANOTHER;
    server.visible = !isOfficial;
    choice.onChange((label) => {
      server.visible = label === ANOTHER;
    });

    const logIn = (): void => {
      if (this.#firstEmpty) {
        this.focusNextField();
        return;
      }
      const account = { server: server.visible ? server.value.trim() : launch.officialServer, user: user.value.trim() };
      preferences.set("login/server", account.server);
      preferences.set("login/user", account.user);
      const secret = password.value;
      password.value = "";
      submit({ kind: "password", ...account, password: secret, remember: remember.value });
    };
    button.onPress(logIn);
    for (const entry of this.#fields) entry.onSubmit(logIn);
    this.with(choice, server, user, password, remember, button);
  }

  focusNextField(): void {
    (this.#firstEmpty ?? this.#fields.at(-1)!).focus();
  }

  get #firstEmpty(): TextEntry | undefined {
    return this.#fields.find((entry) => entry.visible && entry.value === "");
  }
}
