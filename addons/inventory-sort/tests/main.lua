-- Large things first, and then by name.
local function isSorted(inventory)
  local small = inventory:items():list(function(item) return item:size().w * item:size().h == 1 end)
  table.sort(small, function(a, b) return a:cell().y * 100 + a:cell().x < b:cell().y * 100 + b:cell().x end)
  for index = 2, #small do
    if small[index]:name() < small[index - 1]:name() then return false end
  end
  return true
end

local function loaded(t)
  local inventory = t:session():ui():inventory()
  t:waitFor(function() return not inventory:items():find(function(item) return not item:size() end) end)
  return inventory
end

test("the button sorts the inventory, and every item is still there", function(t)
  t:give("lingonberries"):give("block"):give("apple")
  local inventory = loaded(t)
  local count = inventory:items():count()
  t:equal(isSorted(inventory), false)
  t:click("[name=inventory-sort/sort]")
  t:waitFor(function() return t:find("[name=inventory-sort/sort]"):text() == "Sort" end)
  t:screenshot("sorted")
  t:equal({ isSorted(inventory), inventory:items():count(), t:session():player():hand() }, { true, count })
end)

test("with something in hand it does nothing, and says why", function(t)
  loaded(t):items():find():take()
  t:waitFor(function() return t:session():player():hand() end)
  t:command("sort")
  t:equal(t:logged(), { "[inventory-sort] Put down what you hold first." })
end)

test("things that look the same do not change places", function(t)
  local function at(x, name) return { x = x, y = 1, w = 1, h = 1, name = name, quality = 10 } end
  t:equal(plan({ w = 3, h = 1, blocked = {} }, { at(1, "A"), at(2, "A"), at(3, "B") }), {})
  t:equal(#plan({ w = 3, h = 1, blocked = {} }, { at(1, "B"), at(2, "A"), at(3, "A") }), 3)
end)
