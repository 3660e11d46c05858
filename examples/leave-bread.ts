import type { Client, Item } from "stenness";

export default async function leaveBread(client: Client) {
  const session = client.session().current()!;
  const items = session.ui().inventory()!.items();
  const bread: Item = await client.waitFor(() => items.find("Bread"));
  const bush = await client.waitFor(() => session.world().gob().nearest("/bushes/"));
  if (await session.player().walkTo(bush)) await bread.drop();
  console.log(`Bread in the inventory: ${items.count("Bread")}`);
}
