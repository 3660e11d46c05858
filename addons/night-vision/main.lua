local video = hafen.client():options():video()
local options = hafen.client():options():addon()

local on = options:boolean("on"):default(true):add()
local strength = options:number("strength"):range(10, 100):default(70):add()
local onlyAtNight = options:boolean("only-at-night"):default(true):add()

-- The brightness is one of the player's own options, and outlives a crash. So the value to go back to is saved too.
local saved = hafen.store():var("brightness")
local timer

local function restore()
  if saved.before then video:brightness(saved.before) end
  saved.before = nil
end

local function apply()
  local night = hafen.time():night()
  if not on:value() or night == nil or (onlyAtNight:value() and not night) then return restore() end
  saved.before = saved.before or video:brightness()
  video:brightness(math.max(saved.before, 1 + strength:value() / 100))
end

local function follow()
  if timer then timer:cancel() end
  timer = hafen.session():count() > 0 and hafen.timer():every(1, apply) or nil
  apply()
end

local function toggle()
  on:value(not on:value())
  hafen.log():write(on:value() and "Night vision is on." or "Night vision is off.")
end

for _, option in ipairs({ on, strength, onlyAtNight }) do option:on("Changed", apply) end
for _, event in ipairs({ "Load", "SessionEnteredWorld", "SessionRemoved" }) do hafen.event():on(event, follow) end
hafen.event():on("Disable", restore)
hafen.client():options():keybindings():on("Switch night vision", toggle)
hafen.console():on("night", toggle)

options:panel(function(page)
  page:gap(6)
  hafen.ui():check():parent(page):text("Night vision"):bind(on)
  hafen.ui():check():parent(page):text("Only at night"):bind(onlyAtNight)
  hafen.ui():label():parent(page):text("Strength")
  hafen.ui():slider():parent(page):size(200):bind(strength)
end)
