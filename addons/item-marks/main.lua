-- The client itself draws the count at the bottom right, the fill bar and the wedge. The other corners are free.
local options = hafen.client():options():addon()
local on = options:boolean("on"):default(true):add()
local showsWear = options:boolean("wear"):default(true):add()
local showsStacks = options:boolean("stacks"):default(false):add()

local FONT = hafen.font():get("sans"):derive():size(10):bold(true):outline({ 15, 10, 6 })
local OWN, INSIDE = "255,230,166", "147,205,240"
local SOUND, WORN, FAILING = "170,215,120", "240,200,90", "255,120,90"

local watches = {}
local refreshers = {}

local function colored(color, text) return "$col[" .. color .. "]{" .. text .. "}" end

local function meanQuality(items)
  local total, count = 0, 0
  for _, item in ipairs(items) do
    if item:quality() then total, count = total + item:quality(), count + 1 end
  end
  return count > 0 and total / count or nil
end

-- What is in a bucket matters more than the bucket.
local function qualityText(item)
  local contents = item:contents()
  local inside = contents and contents:quality()
  if contents and not item:quality() and showsStacks:value() then inside = meanQuality(contents:items():list()) end
  local quality = inside or item:quality()
  return quality and colored(inside and INSIDE or OWN, math.floor(quality + 0.5))
end

local function wearText(item)
  local wear = showsWear:value() and item:durability()
  if not wear or wear.cur <= 0 or wear.max <= 0 then return nil end
  local left = math.max(0, math.min(99, math.ceil(100 * (1 - wear.cur / wear.max))))
  return colored(left > 50 and SOUND or left > 20 and WORN or FAILING, left .. "%")
end

local function mark(icon, key, text, across, down)
  local overlays = icon:overlay()
  if not text then return overlays:remove(key) end
  local label = overlays:get(key) or overlays:add(key):font(FONT):anchor(across, down):offset(1 - 2 * across, 0)
  label:text(text)
end

local function follow(icon)
  local item = icon:item()
  if not item then return end
  local function refresh()
    if not icon:exists() then return end
    mark(icon, "quality", on:value() and qualityText(item), 1, 0)
    mark(icon, "wear", on:value() and wearText(item), 0, 1)
  end
  refreshers[icon] = refresh
  item:on("Changed", refresh)
  icon:on("Removed", function() refreshers[icon] = nil end)
  refresh()
end

local function refreshAll()
  for _, refresh in pairs(refreshers) do refresh() end
end

local function unwatch(session)
  if watches[session] then watches[session]:off() end
  watches[session] = nil
  for icon in pairs(refreshers) do
    if not icon:exists() then refreshers[icon] = nil end
  end
end

local function toggle() on:value(not on:value()) end

hafen.event():on("SessionEnteredWorld", function(session)
  unwatch(session)
  watches[session] = session:ui():on("item", "Added", function(icon)
    if not refreshers[icon] then follow(icon) end
  end)
end)
hafen.event():on("SessionRemoved", unwatch)
for _, option in ipairs({ on, showsWear, showsStacks }) do option:on("Changed", refreshAll) end
hafen.client():options():keybindings():on("Show item marks", toggle)
hafen.console():on("marks", toggle)

options:panel(function(page)
  page:gap(4)
  hafen.ui():check():parent(page):text("Show marks on items"):bind(on)
  hafen.ui():check():parent(page):text("Show what is left of worn gear"):bind(showsWear)
  hafen.ui():check():parent(page):text("Show the mean quality of stacks"):bind(showsStacks)
end)
