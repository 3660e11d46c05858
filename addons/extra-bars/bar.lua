-- One page of the action bar, on one character's screen.
Bar = { SLOTS = 12 }

local ui = hafen.ui()
local SQUARE, ICON, PADDING, GRIP = 34, 32, 5, 10
local MENU_HEIGHT = 224
local WOOD, PITCH, BRONZE = { 44, 29, 17, 235 }, { 15, 10, 6, 220 }, { 148, 105, 44 }
local KEY_STYLE = { color = { 255, 230, 166 }, font = hafen.font():get("sans"):derive():size(10):bold(true):outline(PITCH) }

local function modifiers()
  local mouse = ui:mouse()
  return (mouse:shift() and 1 or 0) + (mouse:ctrl() and 2 or 0) + (mouse:alt() and 4 or 0)
end

function Bar.slotOf(session, page, place)
  return session:actionbar():get((page - 1) * Bar.SLOTS + place)
end

function Bar.use(slot)
  if not slot:empty() then slot:use(modifiers()) end
end

local function isHeld(slot)
  return slot:hold() or (slot:res() or ""):find("^macro/")
end

local function put(session, slot, res)
  if res:find("^macro/") then
    slot:hold(res)
  elseif res:find("^addon/") then
    slot:hold(session:menugrid():get(res))
  else
    slot:res(res)
  end
end

local function addSquare(bar, session, slot, binding)
  local square = ui:widget():parent(bar):size(SQUARE, SQUARE):name("slot" .. slot:index())
  square:stock({ bg = { color = PITCH }, border = { color = { 77, 50, 27 }, width = 1 } })
  local tip
  square:on("Draw", function(event)
    local g, res, key = event:g(), slot:res(), binding:key()
    if res then g:resource(res, 1, 1, ICON, ICON) end
    if key then g:atext((key:gsub("(%a)%a+%+", string.lower)), SQUARE - 2, 1, 1, 0, KEY_STYLE) end
    g:color(255, 255, 255, 76)
    g:prect(SQUARE / 2, SQUARE / 2, ICON / 2, slot:cooldown() or 0)
  end)
  square:on("MouseMove", function()
    local name = slot:name() or ""
    if name ~= tip then square:tooltip(name) end
    tip = name
  end)
  square:on("MouseDown", function(event)
    event:preventDefault()
    if event:button() == 1 then
      Bar.use(slot)
    elseif event:button() == 3 and isHeld(slot) then
      slot:hold(nil)
    elseif event:button() == 3 then
      slot:clear()
    end
  end)
  square:on("Drop", function(event)
    event:preventDefault()
    put(session, slot, event:thing().res)
  end)
  return square
end

-- `shape` has `number`, `page`, `length`, `standing`, and `bindings` by place. It gives nil outside the world.
function Bar.build(session, shape)
  local hud = session:character() and session:ui():matchAll("@GameUI")[1]
  if not hud then return nil end
  local function turned(along, across)
    if shape.standing then return across, along end
    return along, across
  end

  local w, h = turned(GRIP + shape.length * SQUARE + PADDING, SQUARE + 2 * PADDING)
  local bar = ui:widget():parent(hud):size(w, h):name("bar" .. shape.number)
  bar:stock({ bg = { color = WOOD }, border = { color = BRONZE, width = 1 } })
  local grip = ui:widget():parent(bar):size(turned(GRIP, SQUARE + 2 * PADDING)):position(0, 0):name("grip" .. shape.number)
  grip:tooltip("Page " .. shape.page .. ". Drag to move it."):on("Draw", function(event)
    local g = event:g()
    g:color(BRONZE)
    for across = 12, 30, 6 do
      local x, y = turned(4, across)
      g:frect(x, y, 3, 3)
    end
  end)
  for place = 1, shape.length do
    local slot = Bar.slotOf(session, shape.page, place)
    addSquare(bar, session, slot, shape.bindings[place]):position(turned(GRIP + (place - 1) * SQUARE, PADDING))
  end

  -- At first, lying bars stack on the client's own, and standing ones line the right edge above the menu.
  local screen = hud:size()
  local own = session:ui():matchAll("@NKeyBelt")[1] or session:ui():matchAll("@FKeyBelt")[1]
  if shape.standing then
    bar:position(screen.w - shape.number * (w + 2) - 4, math.max(6, screen.h - h - MENU_HEIGHT))
  else
    bar:position(own:position().x, own:position().y - shape.number * (h + 2))
  end
  return bar:draggable(grip):remember("bar" .. shape.number .. (shape.standing and "-standing" or ""))
end
