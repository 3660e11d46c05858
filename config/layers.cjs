// The rules that dependency-cruiser holds the source to. A folder imports only from rows below its own.
const ROWS = [
  ["cli", "index.ts"],
  ["host", "page", "practice"],
  ["scene"],
  ["client"],
  ["addons"],
  ["api"],
  ["hud"],
  ["game", "ui"],
  ["resources"],
  ["protocol", "lua"],
  ["base"],
];

const anyOf = (folders) => `^src/(${folders.join("|")})(/|$)`;

function onlyImports(folder, allowed) {
  return {
    name: `${folder}-imports-only-from-below`,
    severity: "error",
    from: { path: anyOf([folder]) },
    to: { path: "^src/", pathNot: anyOf([folder, ...allowed]) },
  };
}

module.exports = {
  forbidden: [
    ...ROWS.flatMap((row, index) => row.map((folder) => onlyImports(folder, ROWS.slice(index + 1).flat()))),
    { ...onlyImports("practice", ["protocol", "resources", "base"]), name: "practice-knows-no-client" },
    { name: "every-folder-has-a-row", severity: "error", from: { path: "^src/", pathNot: anyOf(ROWS.flat()) }, to: {} },
    {
      name: "only-the-scene-loads-three",
      severity: "error",
      from: { path: "^src/", pathNot: anyOf(["scene"]) },
      to: { path: "node_modules/three/" },
    },
    {
      name: "only-the-page-loads-the-scene",
      severity: "error",
      from: { path: "^src/", pathNot: anyOf(["page", "scene"]) },
      to: { path: anyOf(["scene"]) },
    },
    {
      name: "no-cycles-among-values",
      severity: "error",
      from: { path: "^src/" },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "every-import-resolves", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
