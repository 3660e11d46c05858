local function marked(t, key)
  return t:waitFor(function()
    for _, icon in ipairs(t:session():ui():inventory():matchAll("item")) do
      if icon:overlay():get(key) then return icon end
    end
  end)
end

local function words(icon, key) return icon:overlay():get(key):text():match("{(.*)}") end

test("an item shows its quality, until :marks turns that off", function(t)
  t:give("apple")
  local icon = marked(t, "quality")
  t:screenshot("marks")
  t:equal(words(icon, "quality"), tostring(math.floor(icon:item():quality() + 0.5)))
  t:command("marks")
  t:equal(icon:overlay():count(), 0)
  t:command("marks")
  t:equal(icon:overlay():get("quality") ~= nil, true)
end)

test("worn gear shows the share that is left", function(t)
  local icon = marked(t, "wear")
  local wear = icon:item():durability()
  t:equal(words(icon, "wear"), math.ceil(100 * (1 - wear.cur / wear.max)) .. "%")
end)
