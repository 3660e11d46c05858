local option = hafen.client():options():addon():option()

local function square(index)
  return "[name=extra-bars/slot" .. index .. "]"
end

test("an action is dragged on from the menu, and a right click takes it off", function(t)
  local grid, slot = t:find("@MenuGrid"):rootPos(), t:session():actionbar():get(24)
  t:drag({ x = grid.x + 20, y = grid.y + 20 }, square(24)):waitFor(function() return not slot:empty() end)
  t:equal(slot:res(), t:session():menugrid():roots():list()[1]:res())
  t:click(square(24), 3):waitFor(function() return slot:empty() end)
end)

test("a click and the slot's own key use it, and a right click lets go of a hold", function(t)
  local presses = 0
  local entry = t:session():menugrid():add("count")
  entry:on("Pressed", function() presses = presses + 1 end)
  local slot = t:session():actionbar():get(14):hold(entry)
  t:assign("Bar 1, slot 2", "F6"):key("F6"):click(square(14)):click(square(14), 3):key("F6")
  t:equal({ presses, slot:empty() }, { 2, true })
end)

test("the options choose a bar's page, length and direction, and it stays where it is dragged", function(t)
  option:get("bar2"):value("Standing")
  option:get("bar2-page"):value(5)
  t:drag("[name=extra-bars/grip2]", { x = 300, y = 150 })
  local place = t:find("[name=extra-bars/bar2]"):position()
  option:get("bar2-length"):value(3)
  t:advance(0.1)
  local bar = t:find("[name=extra-bars/bar2]")
  t:equal({ bar:position(), bar:children():count() }, { place, 4 })
  t:equal(t:find(square(51)):rootPos().x, t:find(square(49)):rootPos().x)
  option:get("bar2"):value("Hidden")
  t:equal(bar:exists(), false)
end)
