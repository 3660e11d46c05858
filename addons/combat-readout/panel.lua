-- A line for the character, and one for each opponent.
Panel = {}
Panel.__index = Panel

local ui = hafen.ui()
-- The fight lists its target first, and its newest opponents next.
local MAX_LINES = 12
local BOLD = hafen.font():get("sans"):derive():size(12):bold(true)
local PLATE = { bg = { color = { 15, 10, 6, 200 } }, border = { color = { 148, 105, 44 }, width = 1 }, padding = 6 }
local FADED, PLAIN, TARGET = { 154, 138, 110 }, { 237, 223, 190 }, { 255, 160, 80 }

local COLUMNS = {
  { key = "name", width = 92 },
  { key = "state", width = 50, color = { 147, 195, 220 }, tip = "Your cooldown, or your initiative and theirs" },
}
for _, opening in ipairs(Figures.OPENINGS) do
  COLUMNS[#COLUMNS + 1] = { key = opening.key, width = 26, color = opening.color, tip = opening.title .. ", in percent" }
end
COLUMNS[#COLUMNS + 1] = { key = "last", width = 100, color = FADED, tip = "The last move" }

function Panel.open()
  local plate = ui:column():name("panel"):gap(2):stock(PLATE):position(6, 280)
  plate:draggable(plate):remember("panel")
  return setmetatable({ plate = plate, lines = {} }, Panel)
end

function Panel:addLine(index)
  local line = { row = ui:row():parent(self.plate):name("line" .. index), labels = {} }
  for _, column in ipairs(COLUMNS) do
    local cell = ui:row():parent(line.row):size(column.width)
    local label = ui:label():parent(cell):name(column.key):stock({ font = BOLD, color = column.color })
    if column.tip then label:tooltip(column.tip) end
    line.labels[column.key] = label
  end
  self.lines[index] = line
  return line
end

function Panel:showLine(index, values, nameColor)
  local line = self.lines[index] or self:addLine(index)
  for key, label in pairs(line.labels) do
    local text = tostring(values[key] or "·")
    if label:text() ~= text then label:text(text) end
  end
  if line.nameColor ~= nameColor then line.labels.name:rule():color(nameColor) end
  line.nameColor = nameColor
end

function Panel:show(fight)
  local own, seconds = Figures.openingsOf(fight), fight:cooldownSeconds() or 0
  own.name, own.last = "You", Figures.moveName(fight, fight:last())
  own.state = seconds > 0 and ("%.1f s"):format(seconds) or "ready"
  self:showLine(1, own, PLAIN)

  local opponents = fight:opponent():list()
  local count = math.min(#opponents + 1, MAX_LINES)
  for index = 2, count do
    local opponent = opponents[index - 1]
    local values, ip = Figures.openingsOf(opponent), opponent:ip()
    values.name, values.state = Figures.nameOf(opponent), ip.mine .. " : " .. ip.theirs
    values.last = opponent:give().theirs and "offers peace" or Figures.moveName(fight, opponent:last())
    self:showLine(index, values, opponent == fight:opponent():current() and TARGET or PLAIN)
  end
  for index = #self.lines, count + 1, -1 do table.remove(self.lines, index).row:destroy() end
end

function Panel:close() self.plate:destroy() end
