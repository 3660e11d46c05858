import { AttributeType } from "../../protocol/objects/index.ts";
import { Writer } from "../../protocol/values/index.ts";
import { SERVED } from "../art/catalogue/index.ts";
import type { Walker } from "../game/objects/walker.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import type { Choice } from "../players/radial-menu.ts";

const HAS_KIN_ID = 1;

/** Somebody in the world who can be known and asked: a player, or the guide. */
export interface Neighbour {
  readonly character: Character;
  readonly body: Walker;
  /** `agreed` is called if the answer is yes. */
  ask(question: string, agreed: () => void): void;
}

/** Lets a client show the name that it knows somebody by, and gives the body its radial menu. */
export function presentNeighbour(neighbour: Neighbour, more: (player: Player) => Choice[] = () => []): void {
  const { body, character } = neighbour;
  body.set((idOf) => {
    const data = new Writer().int8(HAS_KIN_ID).int32(character.id).finish();
    return { type: AttributeType.resourceAttribute, resource: idOf(SERVED.kinName.name), data };
  });
  body.use = (player) => {
    if (player === neighbour) return;
    const { kin, party } = player;
    player.offer([
      ...more(player),
      ...(kin.knows(character) ? [] : [{ label: "Memorize", choose: () => kin.meet(character) }]),
      kin.isKin(character)
        ? { label: "Chat", choose: () => kin.whispers.open(character) }
        : { label: "Add as kin", choose: () => kin.propose(neighbour) },
      ...(party.has(neighbour) ? [] : [{ label: "Invite to party", choose: () => party.invite(neighbour) }]),
    ]);
  };
}
