/** The addon whose store, options, key, window place and approval are in the fixtures. */
export const LEDGER = {
  permissions: ["client.settings"],
  main: `store = hafen.store()
    nodes = store:table("nodes"):column("x", "integer"):column("kind", "text"):column("flags", "json"):key("x"):create()
    rows = hafen.client():options():addon():number("rows"):range(1, 20):default(8):add()
    local keys = hafen.client():options():keybindings()
    keys:on("go", function() end)
    go = keys:binding():get("go")
    window = hafen.ui():window():size(50, 30):remember("main")`,
};
