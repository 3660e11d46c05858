local option = hafen.client():options():addon():option()

local function said(t, part)
  local count = 0
  for _, line in ipairs(t:logged()) do count = count + (line:find(part, 1, true) and 1 or 0) end
  return count
end

test("a stranger is marked and announced once, and one's own character is not", function(t)
  local session = t:session()
  local stranger = session:world():gob():nearest(function(gob) return gob:player() and not gob:kin() end)
  t:command("alarm"):advance(2)
  local announced = said(t, "A stranger is")
  t:equal({ stranger:outline() ~= nil, session:player():gob():outline() == nil, announced > 0 }, { true, true, true })
  t:advance(1)
  t:equal(said(t, "A stranger is"), announced)
  t:command("alarm")
  t:equal({ stranger:outline(), stranger:overlay():get("alarm") }, {})
end)

test("the player lists the beasts", function(t)
  local animal = t:session():world():gob():nearest("gfx/kritter/")
  local kind = animal:name():match("gfx/kritter/([^/]+)/")
  option:get("strangers"):value(false)
  option:get("beasts"):value("dragon, " .. kind:upper())
  t:command("alarm"):advance(2)
  t:equal({ said(t, "A " .. kind .. " is") > 0, said(t, "stranger"), animal:overlay():get("alarm"):text() }, { true, 0, "!" })
end)
