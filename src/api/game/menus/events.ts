import type { Event } from "../../../base/emitter.ts";
import type { Cancel } from "../../../base/owner.ts";
import { GameScreenModel } from "../../../game/models/game-screen.ts";
import { SLOTS } from "../../../game/models/menus/action-bar.ts";
import { LocalAction } from "../../../game/models/menus/actions.ts";
import { BuffModel } from "../../../game/models/menus/buff.ts";
import { StatusMeterModel } from "../../../game/models/menus/meter.ts";
import { RadialMenuModel } from "../../../game/models/menus/radial-menu.ts";
import type { ServerModel } from "../../../game/server/model.ts";
import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import { onceAStep, onTheStep } from "../../events/on-the-step.ts";
import { followModels, type ModelNews } from "../../events/widget-feed.ts";
import type { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";
import { ActionBar, type Slot } from "./action-bar.ts";
import { Buff } from "./buffs.ts";
import { FlowerMenu, type Petal } from "./flower-menu.ts";
import { Meter } from "./meters.ts";

export interface MenuEvents {
  /** A radial menu has opened, and has not been drawn yet. */
  FlowerMenuAdded(petals: Petal[], session: Session): void;
  /** A radial menu has closed, with the label that was picked, or nil. */
  FlowerMenuRemoved(label: string | undefined, session: Session): void;
  /** A meter has come. It may not have its resource yet. */
  MeterAdded(meter: Meter, session: Session): void;
  /** A meter has gone. It still reads. */
  MeterRemoved(meter: Meter, session: Session): void;
  /** A meter has another value or colour than at the last step. */
  MeterChanged(meter: Meter, session: Session): void;
  /** A buff has come. It may not have its name or its numbers yet. */
  BuffAdded(buff: Buff, session: Session): void;
  /** A buff has gone. It still reads. */
  BuffRemoved(buff: Buff, session: Session): void;
  /** A buff has another resource, name or number than at the last step. */
  BuffChanged(buff: Buff, session: Session): void;
  /** A slot of the action bar shows something else. A cooldown does not count. */
  ActionbarChanged(slot: Slot, session: Session): void;
}

/** After a change, reads again on the next step, and tells of each place in the reading that differs. */
function watchReading(
  scope: Scope,
  onChange: Event<void>,
  read: () => unknown[],
  differs: (at: number) => void,
): Cancel {
  let last = read();
  return onceAStep(scope, onChange, () => {
    const earlier = last;
    last = read();
    for (const [at, value] of last.entries()) if (value !== earlier[at]) differs(at);
  });
}

function readBuff({ resourceName, name, amount, number, info }: BuffModel): unknown[] {
  return [JSON.stringify([resourceName, name, amount, number, info.facts.progress, info.facts.expiry])];
}

function readBar({ bar }: GameScreenModel): unknown[] {
  return Array.from({ length: SLOTS }, (_, slot) => {
    const action = bar.at(slot);
    return action && (action instanceof LocalAction ? action : `${action.resourceName} ${action.name}`);
  });
}

class MenuFeed {
  readonly onMenu;
  readonly onMeter;
  readonly onBuff;
  readonly onBar;

  constructor(scope: Scope) {
    const { client } = scope;
    this.onMenu = followModels(client, RadialMenuModel, (model, { end }) =>
      model.open ? model.onClose(end) : void end(),
    );
    this.onMeter = followModels<StatusMeterModel, number>(client, StatusMeterModel, (model, { change }) =>
      watchReading(scope, model.onChange, () => [JSON.stringify(model.segments)], change),
    );
    this.onBuff = followModels<BuffModel, number>(client, BuffModel, (model, { change }) =>
      watchReading(scope, model.onChange, () => readBuff(model), change),
    );
    this.onBar = followModels<GameScreenModel, number>(client, GameScreenModel, (model, { change }) =>
      watchReading(scope, model.bar.onChange, () => readBar(model), change),
    );
  }
}

export function menuSources(scope: Scope): Sources<MenuEvents> {
  const feed = (): MenuFeed => scope.single(MenuFeed);
  /** Of the models in one slot of the game screen. */
  const shown =
    <Model extends ServerModel, T>(
      slot: string,
      event: () => Event<ModelNews<Model, number>>,
      handleOf: (within: SessionScope, model: Model) => T,
    ) =>
    (wanted: ModelNews<Model>["kind"]) =>
      onTheStep<[T, Session]>(
        scope,
        (fire) =>
          event()(({ kind, user, model }) => {
            const isShown = model.parent instanceof GameScreenModel && model.placement.values[0] === slot;
            if (kind === wanted && isShown) fire(handleOf(SessionScope.of(scope, user), model), scope.sessionOf(user));
          }),
        () => wanted === "changed",
      );
  const meter = shown("meter", () => feed().onMeter, Meter.of);
  const buff = shown("buff", () => feed().onBuff, Buff.of);
  return {
    FlowerMenuAdded: (fire) =>
      feed().onMenu(({ kind, user, model }) => {
        if (kind === "added")
          FlowerMenu.announce(SessionScope.of(scope, user), model, (petals) => fire(petals, scope.sessionOf(user)));
      }),
    FlowerMenuRemoved: (fire) =>
      feed().onMenu(({ kind, user, model }) => kind === "removed" && fire(model.chosen, scope.sessionOf(user))),
    MeterAdded: meter("added"),
    MeterRemoved: meter("removed"),
    MeterChanged: meter("changed"),
    BuffAdded: buff("added"),
    BuffRemoved: buff("removed"),
    BuffChanged: buff("changed"),
    ActionbarChanged: (fire) =>
      feed().onBar(({ kind, user, detail }) => {
        if (kind === "changed")
          fire(
            SessionScope.of(scope, user)
              .single(ActionBar)
              .get(detail! + 1),
            scope.sessionOf(user),
          );
      }),
  };
}
