import { keyOf, safeName } from "./lua-types.mjs";

const comment = (text) => (text ? [`---${text}`] : []);

/** For the Lua Language Server. */
export function definitions({ kinds, shapes, silentEvents }) {
  const blocks = [
    ["---@meta", "-- The API of Stenness, for editors. It is generated: changes here have no effect."],
    ["---@type { id: string, dir: string }", "ADDON = {}"],
    [
      "---Declares a test. It exists only in the files of the tests folder.",
      "---@param name string",
      "---@param body fun(t: Test)",
      "function test(name, body) end",
    ],
    ...shapes.map(({ name, doc, fields }) => [
      ...comment(doc),
      `---@class ${name}`,
      ...fields.map((field) =>
        `---@field ${keyOf(field.name)}${field.optional ? "?" : ""} ${field.type} ${field.doc}`.trim(),
      ),
    ]),
    ...kinds.flatMap(({ name, doc, verbs }) => [
      name === "Client"
        ? ["---@class hafen", "hafen = {}"]
        : [...comment(doc), `---@class ${name}`, `local ${name} = {}`],
      ...verbs
        .filter((verb) => !verb.unavailable)
        .map((verb) => verbLines(name, verb, name === "Bus" ? silentEvents : [])),
    ]),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function verbLines(kind, { name, doc, permission, isProperty, forms, events }, moreKeys) {
  const [main, ...others] = forms;
  const spelled = ({ name: parameter, optional }) => safeName(parameter) + (optional && parameter !== "..." ? "?" : "");
  const overload = (parameters, gives) =>
    `---@overload fun(${[`self: ${kind}`, ...parameters].join(", ")})${gives ? `: ${gives}` : ""}`;
  const keys = [...(events ?? []).map(({ key }) => key), ...moreKeys].map((key) => JSON.stringify(key)).join("|");
  const typeAt = ({ type }, index) => (events ? [keys, "function"][index] : type);
  return [
    ...comment(
      [doc, permission && `${isProperty ? "Writing needs" : "Needs"} \`${permission}\`.`].filter(Boolean).join(" "),
    ),
    ...main.parameters.map((parameter, index) => `---@param ${spelled(parameter)} ${typeAt(parameter, index)}`),
    ...(main.gives ? [`---@return ${main.gives}`] : []),
    ...others.map(({ parameters, gives }) =>
      overload(
        parameters.map((each) => `${spelled(each)}: ${each.type}`),
        gives,
      ),
    ),
    ...(events ?? []).map(({ key, type }) => overload([`key: ${JSON.stringify(key)}`, `handler: ${type}`], main.gives)),
    `function ${kind === "Client" ? "hafen." : `${kind}:`}${name}(${main.parameters.map((each) => safeName(each.name)).join(", ")}) end`,
  ];
}

/** For `addon check`: see `ApiShape`. One line for each kind. */
export function verbShapes({ kinds }) {
  const names = new Set(kinds.map(({ name }) => name));
  const kindOf = (type = "") => {
    const bare = type.replace(/\|nil$/, "");
    return names.has(bare.replace(/\[\]$/, "")) ? bare : undefined;
  };
  const shapeOf = ({ permission, isProperty, forms = [], events }) => {
    const handler = forms.at(-1)?.parameters.find((parameter) => parameter.handler)?.handler;
    const handlers = (events ?? (handler ? [{ key: "*", handler }] : []))
      .map((event) => [event.key, event.handler.map(kindOf)])
      .filter(([, given]) => given.some(Boolean));
    return {
      permission,
      property: isProperty || undefined,
      gives: kindOf(forms[0]?.gives),
      handlers: handlers.length > 0 ? Object.fromEntries(handlers) : undefined,
    };
  };
  const lines = kinds
    .filter(({ name }) => name !== "Test")
    .map(
      ({ name, verbs }) =>
        `"${name}":${JSON.stringify(Object.fromEntries(verbs.map((verb) => [verb.name, shapeOf(verb)])))}`,
    );
  return `{\n${lines.join(",\n")}\n}\n`;
}
