-- What is known of each fighter, as plain values.
Figures = {}

Figures.OPENINGS = {
  { key = "offbalance", title = "Off Balance", color = { 130, 220, 110 } },
  { key = "dizzy", title = "Dizzy", color = { 120, 170, 255 } },
  { key = "reeling", title = "Reeling", color = { 245, 215, 80 } },
  { key = "cornered", title = "Cornered", color = { 255, 115, 95 } },
}

local function lastWord(resource) return resource:match("[^/]*$") end

-- The percentage of each opening, by its key.
function Figures.openingsOf(fighter)
  local percents = {}
  for _, opening in ipairs(fighter:opening():list()) do
    percents[lastWord(opening:res() or "")] = math.floor((opening:amount() or 0) * 100 + 0.5)
  end
  return percents
end

function Figures.nameOf(opponent)
  local gob = opponent:gob()
  local kin = gob:kin()
  if kin then return kin:name() end
  if gob:player() then return "Stranger" end
  return (lastWord(gob:name() or "out of sight"):gsub("^%l", string.upper))
end

-- A move that the character knows goes by its name, and any other by its resource.
function Figures.moveName(fight, resource)
  if not resource then return "" end
  local known = fight:maneuver():find(function(maneuver) return maneuver:res() == resource end)
  return known and known:name() or (lastWord(resource):gsub("^%l", string.upper))
end
