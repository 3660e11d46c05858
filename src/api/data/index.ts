import type { Scope } from "../core/scope.ts";
import { AssetFolder } from "./assets/asset-folder.ts";
import { Translations } from "./locale/translations.ts";
import { CharacterStores } from "./store/character-store.ts";
import { StoreAccess } from "./store/store-access.ts";

export { ImageAsset, imageAsset } from "./assets/asset-kinds.ts";
export { Assets } from "./assets/assets.ts";
export { Font, Fonts, fontHandle } from "./assets/font.ts";
export { Json } from "./json/json.ts";
export { Locale } from "./locale/locale.ts";
export { Http } from "./network/http.ts";
export { WebSockets } from "./network/websocket.ts";
export { resourcePicture } from "./resources/resource-loads.ts";
export { Resources } from "./resources/resources.ts";
export { CharacterStore } from "./store/character-store.ts";
export { Store } from "./store/store.ts";

const NAMES_STORE = /\bstore\b/;
const NAMES_LOCALE = /\blocale\b/;

/** Whether `prepareData` would load anything for this Lua code. */
export function needsData(source: string): boolean {
  return NAMES_STORE.test(source) || NAMES_LOCALE.test(source);
}

/**
 * Loads what a caller's code will want at once: an addon's assets and, if the code names them, its store and the
 * locale's patterns. `source` is code that is not in the addon's folder. It never fails.
 */
export async function prepareData(scope: Scope, source = ""): Promise<void> {
  const files = [...(scope.caller.addon?.files ?? [])].filter(([path]) => /\.lua$/i.test(path));
  const code = [source, ...files.map(([, bytes]) => new TextDecoder().decode(bytes))].join("\n");
  const usesStore = NAMES_STORE.test(code);
  if (usesStore) scope.single(CharacterStores);
  await Promise.allSettled([
    scope.single(AssetFolder).prepare(),
    usesStore && scope.single(StoreAccess).load(),
    NAMES_LOCALE.test(code) && scope.shared(Translations).prepare(),
  ]);
}
