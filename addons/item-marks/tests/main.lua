local function marked(t, name, key)
  local icon = t:waitFor(function() return t:session():ui():inventory():match("item[text=" .. name .. "]") end)
  t:waitFor(function() return icon:overlay():get(key) end)
  return icon
end

local function words(icon, key) return icon:overlay():get(key):text():match("{(.*)}") end

test("an item shows its quality, until :marks turns that off", function(t)
  t:give("apple", { quality = 41.6 })
  local icon = marked(t, "Apple", "quality")
  t:screenshot("marks")
  t:equal(words(icon, "quality"), "42")
  t:equal(icon:overlay():get("wear"), nil)
  t:command("marks")
  t:equal(icon:overlay():count(), 0)
  t:command("marks")
  t:equal(icon:overlay():get("quality") ~= nil, true)
end)

test("worn gear shows the share that is left", function(t)
  t:give("knife", { wear = 10 })
  local icon = marked(t, "Stone Knife", "wear")
  local wear = icon:item():durability()
  t:equal(words(icon, "wear"), math.ceil(100 * (1 - wear.cur / wear.max)) .. "%")
end)
