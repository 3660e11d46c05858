local options = hafen.client():options():addon()
local on = options:boolean("on"):default(false):add()
local withPanel = options:boolean("panel"):default(true):add()
local withMarks = options:boolean("marks"):default(true):add()

-- The cooldown is given in tenths of a second.
local REFRESH_SECONDS = 0.1

local panel, timer

-- The fight on screen, while the readout is on.
local function shownFight()
  local session = on:value() and hafen.session():current()
  local fight = session and session:fight()
  return fight and fight:opponent():count() > 0 and fight or nil
end

local function refresh()
  local fight = shownFight()
  Marks.show(fight and withMarks:value() and fight:opponent():list() or {})
  if fight and withPanel:value() then
    panel = panel or Panel.open()
    panel:show(fight)
  elseif panel then
    panel:close()
    panel = nil
  end
  if fight then
    timer = timer or hafen.timer():every(REFRESH_SECONDS, refresh)
  elseif timer then
    timer:cancel()
    timer = nil
  end
end

local function toggle()
  on:value(not on:value())
  hafen.log():write(on:value() and "On: it shows while you fight." or "Off.")
end

on:on("Changed", refresh)
for _, key in ipairs({ "OpponentAdded", "SessionSelected", "SessionEnteredWorld" }) do hafen.event():on(key, refresh) end
hafen.client():options():keybindings():on("Show the combat readout", toggle)
hafen.console():on("readout", toggle)

options:panel(function(page)
  page:gap(4)
  hafen.ui():check():parent(page):text("Show the combat readout"):bind(on)
  hafen.ui():check():parent(page):text("As a panel, which you can drag"):bind(withPanel)
  hafen.ui():check():parent(page):text("Over each opponent"):bind(withMarks)
end)
