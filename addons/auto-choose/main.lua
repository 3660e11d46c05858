local options = hafen.client():options():addon()

Options = {
  on = options:boolean("on"):default(true):add(),
  single = options:boolean("single"):default(false):add(),
}

hafen.event():on("FlowerMenuAdded", function(petals, session)
  for _, petal in ipairs(petals) do Rules.note(petal:label()) end
  if not Options.on:value() or hafen.ui():mouse():shift() then return end
  local choice = Rules.best(petals) or (Options.single:value() and #petals == 1 and petals[1])
  -- Another addon may have picked already.
  if choice and choice:exists() then choice:select() end
end)

local function toggle()
  Options.on:value(not Options.on:value())
  hafen.log():write(Options.on:value() and "Choosing for you." or "You choose by hand.")
end

hafen.client():options():keybindings():on("Switch on or off", toggle)

hafen.console():on("autochoose", function(words)
  if #words == 0 then return toggle() end
  local label = table.concat(words, " ")
  Rules.setPicked(label, not Rules.isPicked(label))
  hafen.log():write(('"%s" is %s picked for you.'):format(label, Rules.isPicked(label) and "now" or "no longer"))
end)
