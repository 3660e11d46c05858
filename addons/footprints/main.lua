local options = hafen.client():options():addon()
local patches = hafen.virtual():patch()

local showBoxes = options:boolean("hitboxes"):default(false):add()
local showRadii = options:boolean("radii"):default(false):add()
local through = options:boolean("through"):default(false):add()

local FILL, LINE = { 70, 150, 255, 70 }, { 190, 225, 255 }
local CIRCLE_CORNERS = 32
-- Catches what has turned, changed or finished loading.
local SWEEP_SECONDS = 0.5
-- Objects looked at in one step, which keeps a crowded town within the addon's share of a frame.
local BATCH = 150

-- By object id: its name and facing when it was laid, and its patches.
local laid = {}
local waiting, timer, subscriptions = {}, nil, {}

local function layBox(gob, entry)
  entry.facing = gob:facing()
  for _, ring in ipairs(gob:hitbox() or {}) do
    -- A concave ring is refused, and the others still show.
    local ok, patch = pcall(patches.add, patches, ring, gob)
    if ok then entry.boxes[#entry.boxes + 1] = patch:tint(FILL):border(LINE, 0.3):occluded(not through:value()) end
  end
end

local function layCircle(gob, radius)
  local centre, ring = gob:position(), {}
  for corner = 1, CIRCLE_CORNERS do
    local angle = 2 * math.pi * corner / CIRCLE_CORNERS
    ring[corner] = centre:offset(radius.reach * math.cos(angle), radius.reach * math.sin(angle))
  end
  local r, g, b = table.unpack(radius.color)
  return patches:add(ring, gob):tint({ r, g, b, 35 }):border(radius.color, 0.8)
end

local function lift(id)
  local entry = laid[id]
  if not entry then return end
  for _, patch in ipairs(entry.boxes) do patches:remove(patch) end
  if entry.circle then patches:remove(entry.circle) end
  laid[id] = nil
end

local function consider(gob)
  local id, name = gob:id(), gob:name()
  if not name then return end
  if laid[id] and laid[id].name ~= name then lift(id) end
  local entry = laid[id] or { name = name, boxes = {} }
  laid[id] = entry
  if showRadii:value() and RADII[name] and not entry.circle then entry.circle = layCircle(gob, RADII[name]) end
  if not showBoxes:value() then return end
  if #entry.boxes == 0 then return layBox(gob, entry) end
  local turn = gob:facing() - entry.facing
  for _, patch in ipairs(entry.boxes) do
    if patch:rotate() ~= turn then patch:rotate(turn) end
  end
end

local function sweep()
  local session = hafen.session():current()
  if session and #waiting == 0 then waiting = session:world():gob():list() end
end

local function work()
  for _ = 1, math.min(BATCH, #waiting) do consider(table.remove(waiting)) end
end

local function restart()
  for id in pairs(laid) do lift(id) end
  for _, subscription in ipairs(subscriptions) do subscription:off() end
  if timer then timer:cancel() end
  waiting, timer, subscriptions = {}, nil, {}
  if hafen.session():count() == 0 or not (showBoxes:value() or showRadii:value()) then return end
  timer = hafen.timer():every(SWEEP_SECONDS, sweep)
  subscriptions = {
    hafen.event():on("Update", work),
    hafen.event():on("GobRemoved", function(gob) lift(gob:id()) end),
    hafen.event():on("GobSdtChanged", function(event) lift(event:gob():id()) end),
  }
  sweep()
end

for _, option in ipairs({ showBoxes, showRadii, through }) do option:on("Changed", restart) end
for _, event in ipairs({ "SessionEnteredWorld", "SessionRemoved" }) do hafen.event():on(event, restart) end

local function switch(option, key, command)
  local function toggle() option:value(not option:value()) end
  hafen.client():options():keybindings():on(key, toggle)
  hafen.console():on(command, toggle)
end
switch(showBoxes, "Show hitboxes", "footprints")
switch(showRadii, "Show radii", "radii")

options:panel(function(page)
  page:gap(6)
  hafen.ui():check():parent(page):text("Show hitboxes"):bind(showBoxes)
  hafen.ui():check():parent(page):text("Show them through what stands in front"):bind(through)
  hafen.ui():check():parent(page):text("Show the reach of hives, troughs and mine supports"):bind(showRadii)
end)
