local options = hafen.client():options():addon()

local on = options:boolean("on"):default(false):add()
local strangers = options:boolean("strangers"):default(true):add()
local beasts = options:text("beasts"):default("adder badger bear boar goldeneagle lynx mammoth moose troll walrus wolf wolverine"):add()

local RED = { 255, 70, 50 }
local FONT = hafen.font():get("sans"):derive():size(13):bold(true):outline({ 20, 0, 0 })
local KEY = "alarm"
-- The mark that says who is kin comes a moment after the character, so a threat has to be seen in two looks running.
local LOOK_SECONDS = 0.5
-- A pack of wolves is one alarm.
local QUIET_LOOKS = 8

-- By object id: the Gob and the number of looks that have found it.
local threats = {}
local timer
local looksSinceSound = QUIET_LOOKS

local function isDown(gob)
  for _, pose in ipairs(gob:pose() or {}) do
    if pose:find("knock", 1, true) or pose:find("dead", 1, true) then return true end
  end
  return false
end

-- Characters who stand together see the same beasts, and each is judged once.
local function findThreats(sessions)
  local found, judged, feared = {}, {}, {}
  for beast in beasts:value():lower():gmatch("[^%s,]+") do feared[beast] = true end
  for _, session in ipairs(sessions) do
    local own = session:player():gob()
    if own then judged[own:id()] = true end
  end
  for _, session in ipairs(sessions) do
    local gobs = session:world():gob()
    for _, gob in ipairs(strangers:value() and gobs:list("gfx/borka/body") or {}) do
      if not (judged[gob:id()] or gob:kin() or gob:party()) then found[gob:id()] = { gob = gob, what = "A stranger" } end
    end
    for _, gob in ipairs(gobs:list("gfx/kritter/")) do
      local id = gob:id()
      local beast = not judged[id] and gob:name():match("^gfx/kritter/([^/]+)/")
      if feared[beast] and gob:pose() and not isDown(gob) then found[id] = { gob = gob, what = "A " .. beast } end
      judged[id] = true
    end
  end
  return found
end

local function raise(threat)
  threat.gob:outline(RED, 3):overlay():add(KEY):text("!"):font(FONT):color(RED):height(22)
  hafen.log():write(("%s is %d tiles away."):format(threat.what, math.floor((threat.gob:distance() or 0) / 11 + 0.5)))
  if looksSinceSound < QUIET_LOOKS then return end
  looksSinceSound = 0
  hafen.sound():get("sfx/stenness/alarm"):play()
end

local function look()
  local found = findThreats(on:value() and hafen.session():list() or {})
  looksSinceSound = looksSinceSound + 1
  for id, threat in pairs(threats) do
    if not found[id] and threat.looks > 1 then threat.gob:outline(nil):overlay():remove(KEY) end
  end
  for id, threat in pairs(found) do
    threat.looks = (threats[id] and threats[id].looks or 0) + 1
    if threat.looks == 2 then raise(threat) end
  end
  threats = found
end

local function restart()
  if timer then timer:cancel() end
  timer = on:value() and hafen.session():count() > 0 and hafen.timer():every(LOOK_SECONDS, look) or nil
  if not timer then look() end
end

local function toggle()
  on:value(not on:value())
  hafen.log():write(on:value() and "The alarm is set." or "The alarm is off.")
end

on:on("Changed", restart)
for _, event in ipairs({ "SessionEnteredWorld", "SessionRemoved" }) do hafen.event():on(event, restart) end
hafen.client():options():keybindings():on("Set the alarm", toggle)
hafen.console():on("alarm", toggle)

options:panel(function(page)
  page:gap(6)
  hafen.ui():check():parent(page):text("Set the alarm"):bind(on)
  hafen.ui():check():parent(page):text("For people who are neither kin nor in your party"):bind(strangers)
  hafen.ui():label():parent(page):text("For these beasts")
  hafen.ui():entry():parent(page):size(380):bind(beasts)
end)
