local options = hafen.client():options():addon()
local on = options:boolean("on"):default(false):add()

local CROPS, TRELLIS = "gfx/terobjs/plants/", "gfx/terobjs/plants/trellis"
local KEY = "stage"
local FONT = hafen.font():get("sans"):derive():size(12):bold(true):outline({ 20, 14, 6 })
local HEIGHT = 3

local subscription

-- A crop's first state byte is its stage, from 0.
local function label(gob)
  local name, state = gob:name() or "", gob:sdt()
  if name:sub(1, #CROPS) ~= CROPS or name == TRELLIS or not state then return end
  gob:overlay():add(KEY):text(tostring((state[1] or 0) + 1)):font(FONT):color({ 255, 240, 170 }):height(HEIGHT)
end

local function restart()
  if subscription then subscription:off() end
  subscription = on:value() and hafen.event():on("GobSdtChanged", function(event) label(event:gob()) end) or nil
  for _, session in ipairs(hafen.session():list()) do
    for _, crop in ipairs(session:world():gob():list(CROPS)) do
      if on:value() then label(crop) else crop:overlay():remove(KEY) end
    end
  end
end

local function toggle() on:value(not on:value()) end

on:on("Changed", restart)
hafen.event():on("SessionEnteredWorld", restart)
hafen.client():options():keybindings():on("Show crop stages", toggle)
hafen.console():on("stages", toggle)

options:panel(function(page) hafen.ui():check():parent(page):text("Show crop stages"):bind(on) end)
