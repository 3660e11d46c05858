import { expect, test } from "vitest";
import { declaredKeys, parseManifest } from "../../src/addons/manifest/manifest.ts";
import { isAtLeast, whyOutdated } from "../../src/addons/manifest/versions.ts";

const parseText = (text) => parseManifest(new TextEncoder().encode(text), "sample");
const parse = (fields) => parseText(JSON.stringify({ id: "sample", files: ["main.lua"], ...fields }));

test("only the id and the files are needed", () => {
  expect(parse({ unknown: 1 })).toMatchObject({ id: "sample", name: "sample", files: ["main.lua"], hosts: [] });
});

test("a manifest from Notepad is read", () => {
  const text =
    '\ufeff{\r\n  "id": "sample",\r\n  "name": "Blåbär",\r\n  "files": [".\\\\lib\\\\a.lua", "lib/../b.lua"]\r\n}\r\n';
  expect(parseText(text)).toMatchObject({ name: "Blåbär", files: ["lib/a.lua", "b.lua"] });
});

test("permissions are trimmed, repeats and blanks are ignored, and a group takes whole segments", () => {
  const manifest = parse({ permissions: [" player.* ", "", "chat.send", "chat.send", "player.hand.*"] });
  expect([...manifest.permissions.keys()]).toEqual(["player.*", "chat.send", "player.hand.*"]);
  expect([...declaredKeys(manifest)]).toEqual(["player.move", "player.hand.use", "chat.send"]);
});

test("a bundle requires none of its dependencies", () => {
  expect(parse({ bundle: true, dependencies: ["a>=1.0.0"], optional_dependencies: ["b"] })).toMatchObject({
    bundled: ["a"],
    dependencies: [
      { id: "a", minimum: "1.0.0", required: false },
      { id: "b", required: false },
    ],
  });
});

const NETWORK = { permissions: ["http.get"] };

test.each([
  [{ id: undefined }, '"id" is missing'],
  [{ id: "other" }, '"id" is "other", but the folder is named "sample"'],
  [{ id: 5 }, '"id" should be a string, not 5'],
  [{ files: undefined }, '"files" is missing'],
  [{ files: [] }, "at least one Lua file"],
  [{ files: "main.lua" }, '"files" should be a list of strings'],
  [{ files: ["a.lua", 2] }, 'entry 2 of "files" should be a string, not 2'],
  ...["../a.lua", "a/../../b.lua", "/etc/a.lua", "C:\\a.lua", "..\\a.lua"].map((path) => [
    { files: [path] },
    "not inside the addon's folder",
  ]),
  ...[1.0, "1", "1.0.0", "v1.0", "0.1", "01.0", "1.01"].map((version) => [{ api_version: version }, 'such as "1.9"']),
  [{ permissions: ["*"] }, '"*" is not a permission'],
  [{ permissions: ["item.eat"] }, '"item.eat" is not a permission; there are item.use, item.take'],
  [{ permissions: ["play.*"] }, '"play.*" is not a permission'],
  [{ permissions: [true] }, 'entry 1 of "permissions"'],
  [{ network: { hosts: ["example.org"] } }, '"permissions" has none of http.get'],
  [{ ...NETWORK, network: ["example.org"] }, 'an object with a list "hosts"'],
  [{ ...NETWORK, network: { hosts: ["*"] } }, 'in "network.hosts"'],
  [{ ...NETWORK, network: { hosts: ["*.com"] } }, 'in "network.hosts"'],
  [{ dependencies: ["lib>=1.2"] }, '"lib>=1.2" in "dependencies" should be an id'],
  [{ optional_dependencies: ["lib>1.2.3"] }, 'in "optional_dependencies"'],
])("%j is refused", (fields, reason) => {
  expect(() => parse(fields)).toThrow(reason);
});

test.each([
  ['{\n  "id": "sample",\n  "files": ["a"],\n}', /not valid JSON: .* on line 4/],
  ["", "not valid JSON"],
  ["[]", "a JSON object"],
  ["{\0}\0", "save it as UTF-8"],
])("%j is not a manifest", (text, reason) => {
  expect(() => parseText(text)).toThrow(reason);
});

test("editions up to 1.9 are current", () => {
  expect(["1.0", "1.9"].map(whyOutdated)).toEqual([undefined, undefined]);
  expect(["1.10", "2.0", undefined].map(whyOutdated)).toEqual([
    "needs API 1.10 or newer; this client implements 1.9",
    "written for API 2.0; this client implements 1.9",
    "declares no api_version; this client implements 1.9",
  ]);
});

test("versions compare by number", () => {
  const versions = ["1.9.9", "1.10.0-beta", "1.10.0", "2.0.0", "new", undefined];
  expect(versions.filter((version) => isAtLeast(version, "1.10.0"))).toEqual(["1.10.0", "2.0.0"]);
});
