// Reads the API: signatures and comments from the compiler, permissions and checks from the classes themselves.
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";
import ts from "typescript";
import { ROOT } from "../checkout.mjs";
import { LuaTypes } from "./lua-types.mjs";

const TOPS = { Client: "src/api/client.ts", Test: "src/cli/addon/testing/driver.ts" };

const load = (file) => import(pathToFileURL(file).href);

/** Every kind of handle that can be reached from `hafen` or from a test, and the plain tables that they give. */
export async function describeApi() {
  register();
  const config = join(ROOT, "config", "tsconfig.node.json");
  const { options } = ts.getParsedCommandLineOfConfigFile(config, {}, ts.sys);
  const program = ts.createProgram(
    Object.values(TOPS).map((file) => join(ROOT, file)),
    options,
  );
  const checker = program.getTypeChecker();
  await load(join(ROOT, TOPS.Client));
  const { verbsOf } = await load(join(ROOT, "src/api/core/verbs.ts"));
  const { PERMISSIONS } = await load(join(ROOT, "src/api/core/permissions.ts"));
  const { SILENT_KEYS } = await load(join(ROOT, "src/api/events/bus.ts"));
  const types = new LuaTypes(checker, declaredKinds(program, checker));
  for (const [name, file] of Object.entries(TOPS)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, file)));
    types.nameOf(checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module)));
  }

  const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
  const fileOf = (symbol) => symbol.declarations[0].getSourceFile().fileName;
  const placeOf = (symbol) => relative(ROOT, fileOf(symbol)).replaceAll("\\", "/");

  function describeVerb(kind, type, name, verb) {
    const { permission, isProperty, luaName = name } = verb;
    const symbol = type.getProperty(name);
    if (!symbol) return { name, unavailable: true };
    const signatures = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const forms = signatures.map((signature, index) => {
      const parameters = isProperty && index === 0 ? [] : parametersOf(signature, verb);
      const chains = isProperty && index > 0;
      return { parameters, gives: chains ? kind : types.resultOf(signature.getReturnType(), kind) };
    });
    return { name: luaName, doc: docOf(symbol), permission, isProperty, forms, events: eventsOf(signatures[0]) };
  }

  function parametersOf(signature, { parameters, rest }) {
    const declared = types.parametersOf(signature);
    const named = parameters.map(([name, check], index) => ({
      name,
      check,
      type: (declared[index] ?? declared.at(-1))?.type,
    }));
    return [...named, ...(rest ? [{ name: "...", check: rest[1], type: declared.at(-1).type }] : [])]
      .filter(({ check }) => check.form !== "typescript")
      .map(({ name, check, type }) => ({
        name,
        type: type ? types.nameOf(type, { optional: check.optional }) : "any",
        optional: check.optional === true,
        expected: check.expected,
        handler: type && types.handlerKindsOf(type),
      }));
  }

  /** For `on<Key extends keyof Events>`. */
  function eventsOf(signature) {
    const constraint = signature.typeParameters?.[0]?.symbol.declarations[0].constraint;
    if (!constraint || !ts.isTypeOperatorNode(constraint)) return undefined;
    return checker
      .getTypeFromTypeNode(constraint.type)
      .getProperties()
      .map((event) => {
        const type = checker.getTypeOfSymbol(event);
        return { key: event.name, doc: docOf(event), type: types.nameOf(type), handler: types.handlerKindsOf(type) };
      });
  }

  const kinds = [];
  const shapes = [];
  for (const [name, { type, isHandle, home }] of types.met) {
    const symbol = type.aliasSymbol ?? type.symbol;
    const common = { name, doc: docOf(symbol), file: placeOf(home ?? symbol) };
    if (!isHandle) {
      const fields = type.getProperties().map((field) => ({ ...types.fieldOf(field), doc: docOf(field) }));
      shapes.push({ ...common, fields });
      continue;
    }
    const handleClass = (await load(fileOf(symbol)))[symbol.name];
    if (!handleClass) throw new Error(`${symbol.name} is part of the API, so ${common.file} has to export it.`);
    const verbs = [...verbsOf(handleClass.prototype)].filter(([, verb]) => !verb.typescriptOnly);
    kinds.push({ ...common, verbs: verbs.map(([verbName, verb]) => describeVerb(name, type, verbName, verb)) });
  }
  return { kinds, shapes, permissions: PERMISSIONS, silentEvents: SILENT_KEYS };
}

/** The name that `declareVerbs` gives each class. */
function declaredKinds(program, checker) {
  const kinds = new Map();
  for (const file of program.getSourceFiles()) {
    for (const { expression: call } of file.statements.filter(ts.isExpressionStatement)) {
      if (!ts.isCallExpression(call) || call.expression.getText() !== "declareVerbs") continue;
      kinds.set(checker.getTypeAtLocation(call.arguments[0]).symbol, call.arguments[1].text);
    }
  }
  return kinds;
}
