-- The openings and the initiative of each opponent, written over its head.
Marks = {}

local KEY = "readout"
local HEIGHT = 20
-- In pixels, above the client's own arrow.
local LIFT = 24
local FONT = hafen.font():get("sans"):derive():size(13):bold(true):outline({ 20, 14, 6 })

local marked = {}

local function textOf(opponent)
  local percents, ip = Figures.openingsOf(opponent), opponent:ip()
  local parts = { ip.mine .. ":" .. ip.theirs }
  for _, opening in ipairs(Figures.OPENINGS) do
    local percent = percents[opening.key] or 0
    if percent > 0 then parts[#parts + 1] = ("$col[%s]{%d}"):format(table.concat(opening.color, ","), percent) end
  end
  return table.concat(parts, "  ")
end

-- Marks these opponents, and no others.
function Marks.show(opponents)
  local before = marked
  marked = {}
  for _, opponent in ipairs(opponents) do
    local gob = opponent:gob()
    if gob:exists() then
      local mark = gob:overlay():get(KEY) or gob:overlay():add(KEY):text(""):font(FONT):height(HEIGHT):offset(0, -LIFT)
      local text = textOf(opponent)
      if mark:text() ~= text then mark:text(text) end
      marked[gob] = true
    end
  end
  for gob in pairs(before) do
    if not marked[gob] and gob:exists() then gob:overlay():remove(KEY) end
  end
end
