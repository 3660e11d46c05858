local options = hafen.client():options():addon()
local patches = hafen.virtual():patch()

local on = options:boolean("on"):default(false):add()
local others = options:text("others"):default(""):add()

local KINDS = {
  { "trees", "Trees", true, { "/trees/" } },
  { "bushes", "Bushes", true, { "/bushes/" } },
  { "boulders", "Boulders", false, { "/bumlings/" } },
  { "crops", "Crops", false, { "/plants/" } },
  { "buildings", "Buildings, walls and fences", false, { "/arch/" } },
}
for _, kind in ipairs(KINDS) do kind.option = options:boolean(kind[1]):default(kind[3]):add() end

local FILL, LINE = { 250, 190, 60, 90 }, { 255, 225, 140 }
-- Catches what has changed, and hitboxes that were still loading.
local SWEEP_SECONDS = 1

-- Parts of the names to hide, and by object id the patches of what is hidden.
local parts, hidden = {}, {}
local timer, subscriptions = nil, {}

local function isWanted(name)
  for _, part in ipairs(parts) do
    if name:find(part, 1, true) then return true end
  end
  return false
end

local function reveal(id)
  for _, patch in ipairs(hidden[id] or {}) do patches:remove(patch) end
  hidden[id] = nil
  for _, session in ipairs(hafen.session():list()) do session:world():gob():get(id):visible(true) end
end

local function hide(gob)
  local boxes = hidden[gob:id()] or {}
  hidden[gob:id()] = boxes
  if #boxes > 0 then return end
  gob:visible(false)
  for _, ring in ipairs(gob:hitbox() or {}) do
    local ok, patch = pcall(patches.add, patches, ring, gob)
    if ok then boxes[#boxes + 1] = patch:tint(FILL):border(LINE, 0.3) end
  end
end

local function sweep()
  local session = hafen.session():current()
  if not session then return end
  local gobs = session:world():gob()
  for id in pairs(hidden) do
    local name = gobs:get(id):name()
    if name and not isWanted(name) then reveal(id) end
  end
  for _, part in ipairs(parts) do
    for _, gob in ipairs(gobs:list(part)) do hide(gob) end
  end
end

local function restart()
  for id in pairs(hidden) do reveal(id) end
  for _, subscription in ipairs(subscriptions) do subscription:off() end
  if timer then timer:cancel() end
  parts, timer, subscriptions = {}, nil, {}
  if not on:value() or hafen.session():count() == 0 then return end
  for _, kind in ipairs(KINDS) do
    for _, part in ipairs(kind.option:value() and kind[4] or {}) do parts[#parts + 1] = part end
  end
  for part in others:value():gmatch("[^%s,]+") do parts[#parts + 1] = part end
  timer = hafen.timer():every(SWEEP_SECONDS, sweep)
  subscriptions = {
    hafen.event():on("GobAdded", function(gob)
      if isWanted(gob:name() or "") then hide(gob) end
    end),
    hafen.event():on("GobRemoved", function(gob) hidden[gob:id()] = nil end),
  }
  sweep()
end

local function toggle() on:value(not on:value()) end

for _, option in ipairs(options:option():list()) do option:on("Changed", restart) end
for _, event in ipairs({ "SessionEnteredWorld", "SessionRemoved" }) do hafen.event():on(event, restart) end
hafen.client():options():keybindings():on("Hide objects", toggle)
hafen.console():on("hide", toggle)

options:panel(function(page)
  page:gap(6)
  hafen.ui():check():parent(page):text("Hide objects"):bind(on)
  for _, kind in ipairs(KINDS) do hafen.ui():check():parent(page):text(kind[2]):bind(kind.option) end
  hafen.ui():label():parent(page):text("Others, by parts of their resource names")
  hafen.ui():entry():parent(page):size(380):bind(others)
end)
