local ui = hafen.ui()

local function fill(list)
  for _, child in ipairs(list:children():list()) do child:destroy() end

  -- A control is not destroyed from inside its own handler.
  local function refill()
    hafen.timer():after(0, function()
      if list:exists() then fill(list) end
    end)
  end

  local function addRow(label, rank)
    local row = ui:row():parent(list):gap(6)
    ui:button():parent(row):size(64):text("Prefer"):enabled(rank ~= nil and rank > 1):on("Pressed", function()
      Rules.promote(rank)
      refill()
    end)
    local check = ui:check():parent(row):text(label):value(rank ~= nil)
    check:rule():margin(0, 5, 0, 0)
    check:on("Changed", function(picked)
      Rules.setPicked(label, picked)
      refill()
    end)
  end

  for rank, label in ipairs(Rules.picked) do addRow(label, rank) end
  local others = { table.unpack(Rules.seen) }
  table.sort(others)
  for _, label in ipairs(others) do addRow(label) end
  if list:children():count() == 0 then ui:label():parent(list):text("Right-click something, and its petals are listed here.") end
end

hafen.client():options():addon():panel(function(page)
  page:gap(6)
  ui:check():parent(page):text("Choose for me, unless I hold Shift"):bind(Options.on)
  ui:check():parent(page):text("Also pick any petal that is the only one"):bind(Options.single)
  ui:label():parent(page):text("Of the ticked petals that a menu has, the highest is picked.")
  fill(ui:column():parent(page):gap(2))
end)
