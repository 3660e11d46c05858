import type { ClientHost } from "../../../api/core/host.ts";
import { CharacterListModel } from "../../../game/models/character-list.ts";
import { Chat } from "../../../game/models/social/chat.ts";
import { KinModel } from "../../../game/models/social/kin.ts";
import { TextEntry } from "../../../ui/index.ts";

/** Text that must not leave the machine, and what stands in for it. */
type Secrets = ReadonlyMap<string, string>;

/** A shorter line of chat is a common word more often than it is a quotation. */
const MIN_CHAT_LENGTH = 4;

/** What is known by its shape, in the order in which it is replaced. */
const SHAPES: readonly (readonly [RegExp, string])[] = [
  // The page's address ends in the secret of the launch. Any address may hold a login or a key.
  [/(:\/\/)[^\s/@]*@/g, "$1"],
  [/(:\/\/[^\s?#"')]*)[?#][^\s"')]*?((?::\d+){0,2}(?=[\s"')]|$))/g, "$1$2"],
  // Of a file's path, only its name is kept. A home folder may have spaces in its name.
  [/(?:[A-Z]:)?[\\/](?:home|Users)[\\/](?:[^\\/\n"':]+(?=[\\/"'])|[^\\/\s"':]+)/g, "/~"],
  [/(?<=^|[\s"'(=@]|file:\/\/)(?:[A-Z]:|~)?(?:[\\/]+[^\\/\s"':]+)+(?=[\\/])/g, "…"],
  [
    /\b(password|passwd|token|cookie|secret|authorization)(["']?\s*[:=]\s*)(?:"[^"]*"|'[^']*'|(?:Bearer )?\S+)/gi,
    "$1$2[secret]",
  ],
  // Tokens, cookies and keys, in hexadecimal or base64.
  [/[\w+-]{30,}=*|\b[\da-f]{16,}\b/gi, "[secret]"],
];

/** The names, chat and passwords that the client holds at this moment. */
export function secretsOf({ screen, sessions, accounts }: ClientHost): Secrets {
  const secrets = new Map(accounts.saved.map((user) => [user, "[account]"]));
  for (const { user, game } of sessions) {
    const spoken = game.models.shared(Chat).channels.filter(({ kind }) => kind !== "chat.system");
    for (const { text, speaker } of spoken.flatMap((channel) => channel.lines())) {
      if (text.length >= MIN_CHAT_LENGTH) secrets.set(text, "[chat]");
      if (speaker?.alias) secrets.set(speaker.alias, "[name]");
    }
    for (const { entries, secret, presentedAs } of game.models.all(KinModel)) {
      for (const { name } of entries) secrets.set(name, "[name]");
      secrets.set(presentedAs, "[name]").set(secret, "[secret]");
    }
    for (const { name } of game.models.newest(CharacterListModel)?.characters ?? []) secrets.set(name, "[name]");
    if (game.screen) secrets.set(game.screen.character, "[name]");
    secrets.set(user, "[account]");
  }
  for (const tree of new Set([screen.layer, screen.shown, ...sessions.map(({ tree }) => tree)])) {
    for (const { secret, value } of tree?.root.descendants(TextEntry) ?? []) if (secret) secrets.set(value, "[secret]");
  }
  return secrets;
}

/** Secrets are found as whole words, in any case. */
export function withoutSecrets(text: string, secrets: Secrets): string {
  const lowered = text.toLowerCase();
  return [...secrets]
    .filter(([secret]) => secret.trim() !== "" && lowered.includes(secret.toLowerCase()))
    .sort(([a], [b]) => b.length - a.length)
    .reduce((rest, [secret, mark]) => {
      const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return rest.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "giu"), mark);
    }, text);
}

export function withoutSecretShapes(text: string): string {
  return SHAPES.reduce((rest, [shape, replacement]) => rest.replace(shape, replacement), text);
}
