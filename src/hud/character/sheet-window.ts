import type { CharacterModel } from "../../game/models/character/character.ts";
import { LearningModel } from "../../game/models/character/skills.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { Coord } from "../../protocol/values/index.ts";
import { type ChildChange, placeChild, Tabs, type Tree, Widget, Window } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { SkillsPage } from "./pages/skills.ts";
import { LazyPane, PAGE, refuseChild } from "./parts/page.ts";
import { QuestsPage } from "./quests/log.ts";

const TITLES = ["Attributes", "Abilities", "Skills", "Combat", "Wounds", "Quests"] as const;

type Title = (typeof TITLES)[number];

/** The tab that each of the server's widgets goes in. */
const TABS: Readonly<Record<string, Title>> = {
  battr: "Attributes",
  sattr: "Abilities",
  fmg: "Combat",
  wounds: "Wounds",
  quests: "Quests",
};

/** Older servers give this point in place of `tab`. */
const TAB_POINT = 47;

/** Holds a page, and grows with it. Of two, the newer shows. */
class Tab extends Widget {
  override readonly type = "Tab";

  constructor(tree: Tree) {
    super(tree, PAGE);
    this.listen("change", (change) => void (change === "visibility" && LazyPane.fillShown(this)));
  }

  override childChanged(_child: Widget, change: ChildChange): void {
    if (change === "added" || change === "removed") {
      for (const page of this.children) page.visible = page === this.children.at(-1);
      LazyPane.fillShown(this);
    }
    const { w, h } = this.extentOfChildren();
    this.resize({ w: Math.max(w, PAGE.w), h: Math.max(h, PAGE.h) });
  }
}

/** `chr`. */
export class SheetWindow extends Window {
  override readonly type = "CharWnd";
  readonly #tabs: Tabs;
  #skills: SkillsPage | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: CharacterModel,
  ) {
    const { tree } = context;
    super(tree, { title: "Character Sheet" });
    this.#tabs = new Tabs(tree);
    for (const title of TITLES) this.#tabs.addPage(title, new Tab(tree));
    this.add(this.#tabs);
    this.listen(
      "change",
      (change) => void ((change === "visibility" || change === "added") && LazyPane.fillShown(this)),
    );
  }

  showTab(title: Title): void {
    this.#tabs.value = TITLES.indexOf(title);
  }

  place(child: Widget, model: ServerModel): void {
    const [where] = model.placement.values;
    const isPoint = where instanceof Coord && where.x === TAB_POINT && where.y === TAB_POINT;
    if (where !== "tab" && where !== "fmg" && !isPoint) {
      // A word that is no expression names a place that this window has not got.
      if (typeof where === "string" && /^[a-z]+$/.test(where)) refuseChild(this, child, model);
      placeChild(this, child, model.placement.values);
    } else if (model instanceof LearningModel) this.#skillsPage().add(child);
    else if (Object.hasOwn(TABS, model.kind)) this.#tab(TABS[model.kind]!).add(child);
    else refuseChild(this, child, model);
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (child instanceof Tabs && (change === "added" || change === "resized")) this.resizeContent(child);
  }

  #tab(title: Title): Widget {
    return this.#tabs.pages[TITLES.indexOf(title)]!;
  }

  #skillsPage(): SkillsPage {
    this.#skills ??= this.#tab("Skills").add(
      new SkillsPage(this.context, this.model, (id) => {
        [...this.descendants(QuestsPage)].at(-1)?.model.select(id);
        this.showTab("Quests");
      }),
    );
    return this.#skills;
  }
}
