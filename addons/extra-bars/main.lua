local BARS, PAGES = 4, 12
local HIDDEN, LYING, STANDING = "Hidden", "Lying", "Standing"

local options = hafen.client():options():addon()
local keys = hafen.client():options():keybindings()

-- For each bar: its options, the subscriptions of its keys, and its widget in each session.
local bars = {}

local function keyName(number, place)
  return ("Bar %d, slot %d"):format(number, place)
end

local function show(bar, session)
  if bar.widgets[session] then bar.widgets[session]:destroy() end
  bar.widgets[session] = nil
  if bar.mode:value() == HIDDEN or not session:exists() then return end
  local bindings = {}
  for place = 1, bar.length:value() do bindings[place] = keys:binding():get(keyName(bar.number, place)) end
  bar.widgets[session] = Bar.build(session, {
    number = bar.number,
    page = bar.page:value(),
    length = bar.length:value(),
    standing = bar.mode:value() == STANDING,
    bindings = bindings,
  })
end

-- Only the slots that show have keys, so that the page of keys stays short.
local function declareKeys(bar)
  for _, hotkey in ipairs(bar.hotkeys) do hotkey:off() end
  bar.hotkeys = {}
  for place = 1, bar.mode:value() == HIDDEN and 0 or bar.length:value() do
    bar.hotkeys[place] = keys:on(keyName(bar.number, place), function()
      local session = hafen.session():current()
      if session then Bar.use(Bar.slotOf(session, bar.page:value(), place)) end
    end)
  end
end

for number = 1, BARS do
  local name = "bar" .. number
  local bar = {
    number = number,
    mode = options:choice(name):choices({ HIDDEN, LYING, STANDING }):default(number == 1 and LYING or HIDDEN):add(),
    page = options:number(name .. "-page"):range(1, PAGES):default(number + 1):add(),
    length = options:number(name .. "-length"):range(1, Bar.SLOTS):default(Bar.SLOTS):add(),
    hotkeys = {},
    widgets = {},
  }
  bars[number] = bar
  declareKeys(bar)
  for _, option in ipairs({ bar.mode, bar.page, bar.length }) do
    option:on("Changed", function()
      declareKeys(bar)
      for _, session in ipairs(hafen.session():list()) do show(bar, session) end
    end)
  end
end

for _, event in ipairs({ "SessionEnteredWorld", "SessionRemoved" }) do
  hafen.event():on(event, function(session)
    for _, bar in ipairs(bars) do show(bar, session) end
  end)
end

local function addSlider(row, caption, option)
  local column = hafen.ui():column():parent(row):gap(2):size(120)
  local label = hafen.ui():label():parent(column):text(caption .. option:value())
  hafen.ui():slider():parent(column):size(120):bind(option):on("Changed", function(event)
    label:text(caption .. event:value())
  end)
end

options:panel(function(page)
  page:gap(10)
  for _, bar in ipairs(bars) do
    local row = hafen.ui():row():parent(page):gap(12)
    local first = hafen.ui():column():parent(row):gap(2)
    hafen.ui():label():parent(first):text("Bar " .. bar.number)
    hafen.ui():dropdown():parent(first):size(100):bind(bar.mode)
    addSlider(row, "Page ", bar.page)
    addSlider(row, "Slots: ", bar.length)
  end
  hafen.ui():label():parent(page):text("Give the slots their keys under Keys.")
end)
