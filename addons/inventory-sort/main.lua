local WIDTH, GAP = 64, 4

local watches, jobs, buttons = {}, {}, {}

-- A character has one hand, so it sorts one inventory at a time. Asking again stops it.
local function sort(session, inventory)
  if jobs[session] then return jobs[session]:stop() end
  local function caption(text)
    if buttons[inventory] then buttons[inventory]:text(text) end
  end
  jobs[session] = Job.start(session, inventory, function()
    jobs[session] = nil
    caption("Sort")
  end)
  if jobs[session] then caption("Stop") end
end

-- Under everything else in the window.
local function place(inventory)
  local window, button, bottom = inventory:parent(), buttons[inventory], 0
  if not (window and button) then return end
  for _, child in ipairs(window:children():list()) do
    if child ~= button and child:type() ~= "DefaultDeco" and child:visible() then
      bottom = math.max(bottom, child:position().y + child:size().h)
    end
  end
  button:position(inventory:position().x, bottom + GAP)
  window:pack()
end

-- Only a plain container gets one: not the study report, a belt, or a single slot.
local function addButton(session, inventory)
  local window, grid = inventory:parent(), inventory:grid()
  if not grid or buttons[inventory] or window:type() ~= "Window" or grid.w < 2 or grid.h < 2 then return end
  local button = hafen.ui():button():parent(window):size(WIDTH):name("sort"):text("Sort")
  button:tooltip("Large things first, then by name and by quality"):on("Pressed", function() sort(session, inventory) end)
  buttons[inventory] = button
  inventory:on("Removed", function()
    buttons[inventory] = nil
    button:destroy()
  end)
  place(inventory)
end

local function unwatch(session)
  if watches[session] then watches[session]:off() end
  watches[session] = nil
end

local function sortOwn()
  local session = hafen.session():current()
  local inventory = session and session:ui():inventory()
  if inventory then sort(session, inventory) end
end

hafen.event():on("SessionEnteredWorld", function(session)
  unwatch(session)
  watches[session] = session:ui():on("window @Inventory", "Added", function(inventory) addButton(session, inventory) end)
end)
hafen.event():on("SessionRemoved", unwatch)
hafen.event():message():on("sz", function(event)
  local inventory = event:widget()
  if buttons[inventory] then hafen.timer():after(0, function() place(inventory) end) end
end)
hafen.client():options():keybindings():on("Sort your inventory", sortOwn)
hafen.console():on("sort", sortOwn)
