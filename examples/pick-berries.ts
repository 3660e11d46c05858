import type { Client } from "stenness";

export default async function pickBerries(client: Client) {
  const session = client.session().current()!;
  const items = session.ui().inventory()!.items();
  const bush = await client.waitFor(() => session.world().gob().nearest("/bushes/"));
  await session.player().move(bush.position()!);
  session.world().click(bush, 3);
  await client.waitFor(() => session.flowermenu().count());
  await session.flowermenu().select("Pick berries");
  await client.waitFor(() => items.find("berries"));
  for (const item of items.list()) console.log(item.name());
}
