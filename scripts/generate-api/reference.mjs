/** Each page's title, and where in the source its kinds are. The first match counts. */
const PAGES = [
  ["testing", "Tests", /^src\/cli\//],
  ["events", "Events and timers", /^src\/api\/(events\/|timers|core\/events)/],
  ["game", "Sessions and the game", /^src\/api\/(game\/|session)/],
  ["ui", "The interface", /^src\/(api\/)?ui\//],
  ["data", "Stores, files and the network", /^src\/api\/data\//],
  ["profiling", "Profiling", /^src\/api\/profiling\//],
  ["client", "Options, hotkeys and libraries", /^src\/api\/client\//],
  ["basics", "The log, the console and common tables", /./],
];

/** A check that says no more than the type does. */
const OBVIOUS =
  /^(a (string|finite number|number|function|value|table|[A-Z]\w+)|true or false|bytes|one of .*)( or .*)?$/;

export function referencePages({ kinds, shapes, permissions, silentEvents }) {
  const pageOf = ({ file }) => PAGES.find(([, , place]) => place.test(file))[0];
  const [top, ...others] = kinds;
  const homes = new Map([...others, ...shapes].map((each) => [each.name, pageOf(each)]));
  const link = (name) => `[${name}](${homes.get(name)}.md#${name.toLowerCase()})`;
  const typeText = (type) => {
    const bare = type.replace(/(\[\])?(\|nil)?$/, "");
    return homes.has(bare)
      ? link(bare) + type.slice(bare.length).replace("[]", " list").replace("|", " or ")
      : `\`${type}\``;
  };

  function verbItem(kind, { name, doc, permission, isProperty, forms, events }) {
    const spelled = forms.map(({ parameters, gives }) => {
      const list = parameters.map((each) =>
        events ? each.name : `${each.name}${each.optional ? "?" : ""}: ${each.type}`,
      );
      return `\`${name}(${list.join(", ")})\`${gives ? ` → ${gives === kind && (!isProperty || parameters.length > 0) ? kind : typeText(gives)}` : ""}`;
    });
    const limits = forms
      .flatMap(({ parameters }) => parameters)
      .filter(({ expected }) => !OBVIOUS.test(expected))
      .map((each) => `\`${each.name}\` is ${each.expected}.`);
    const needs = permission && `**${isProperty ? "Writing needs" : "Needs"} \`${permission}\`.**`;
    const words = [doc, ...limits, needs].filter(Boolean).join(" ");
    return [
      `- ${spelled.join(", ")}${words && `  \n  ${words}`}`,
      ...(events ?? []).map((event) => `  - \`${event.key}${event.type.slice("fun".length)}\` ${event.doc}`.trimEnd()),
    ].join("\n");
  }

  function verbList({ name, verbs }) {
    const absent = verbs.filter((verb) => verb.unavailable).map((verb) => `\`${verb.name}\``);
    return [
      verbs.flatMap((verb) => (verb.unavailable ? [] : verbItem(name, verb))).join("\n"),
      absent.length > 0 && `These raise an error that says they are unavailable: ${absent.join(", ")}.`,
      name === "Bus" &&
        `These keys are accepted, but never fire: ${silentEvents.map((key) => `\`${key}\``).join(", ")}.`,
    ];
  }

  const fieldList = ({ fields }) =>
    fields
      .map(
        ({ name, optional, type, doc }) => `- \`${name}${optional ? "?" : ""}\`: ${typeText(type)}${doc && `. ${doc}`}`,
      )
      .join("\n");
  const page = (...parts) =>
    `${["<!-- Generated from src/api by scripts/generate-api.mjs. -->", ...parts].flat(2).filter(Boolean).join("\n\n")}\n`;
  const on = (id, list) => list.filter((each) => pageOf(each) === id);
  const guarded = (key) =>
    others.flatMap(({ name, verbs }) =>
      verbs.filter((verb) => verb.permission === key).map((verb) => [name, verb.name]),
    );

  const index = page(
    "# API reference",
    "This is the API as Lua sees it. TypeScript has the same objects, with the differences that [Addons](../addons.md#typescript) lists. [Conventions](../addons.md#conventions) hold throughout.",
    PAGES.map(([id, title]) => `- [${title}](${id}.md)`).join("\n"),
    "## hafen",
    "Each section is called with a dot, as in `hafen.timer()`, and everything below it with a colon.",
    verbList(top),
    "## Permissions",
    [
      "| Key | Lets an addon | Always checked by |\n|---|---|---|",
      ...Object.entries(permissions).map(
        ([key, words]) =>
          `| \`${key}\` | ${words} | ${[...new Set(guarded(key).map(([kind]) => link(kind)))].join(", ")} |`,
      ),
    ].join("\n"),
  );
  return [
    ["README.md", index],
    ...PAGES.map(([id, title]) => [
      `${id}.md`,
      page(
        `# ${title}`,
        on(id, others).map((kind) => [`## ${kind.name}`, kind.doc, ...verbList(kind)]),
        on(id, shapes).map((shape) => [`## ${shape.name}`, `A plain table. ${shape.doc}`.trim(), fieldList(shape)]),
      ),
    ]),
  ];
}
