local function closings()
  local labels = {}
  hafen.event():on("FlowerMenuRemoved", function(label) table.insert(labels, label or "nothing") end)
  return labels
end

-- Gives the labels of the menu that is then open.
local function rightClickTree(t, mods)
  local world, opened = t:session():world(), false
  hafen.event():on("FlowerMenuAdded", function() opened = true end)
  t:click(world:worldToScreen(world:gob():nearest("/trees/rowan"):position()), 3, mods or 0)
  t:waitFor(function() return opened end)
  local labels = {}
  for index, petal in ipairs(t:session():flowermenu():list()) do labels[index] = petal:label() end
  return labels
end

test("nothing is picked until it is asked for, and then the best that the menu has", function(t)
  local picked = closings()
  local offered = rightClickTree(t)
  t:key("Esc"):command("autochoose Polish"):command("autochoose " .. offered[2]:upper()):command("autochoose " .. offered[1])
  t:equal(rightClickTree(t), {})
  t:equal(picked, { "nothing", offered[2] })
end)

test("Shift, or the switch, leaves the choice to the player", function(t)
  local offered = rightClickTree(t)
  t:key("Esc"):command("autochoose " .. offered[1])
  t:equal(rightClickTree(t, 1), offered)
  t:key("Esc"):assign("Switch on or off", "F5"):key("F5")
  t:equal(rightClickTree(t), offered)
end)

test("the page lists the petals that were seen, to be ticked and put in order", function(t)
  local offered = rightClickTree(t)
  t:key("Esc"):key("Ctrl+O"):click("@TextItem[text=Auto-choose]")
  t:click("@CheckBox[text=" .. offered[1] .. "]"):click("@CheckBox[text=" .. offered[2] .. "]")
  t:click(t:find("@CheckBox[text=" .. offered[2] .. "]"):parent():match("button"))
  t:equal(Rules.picked, { offered[2], offered[1] })
end)
