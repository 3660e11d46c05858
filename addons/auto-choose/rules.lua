-- The petals that have been seen, and those that are picked, best first. Labels match in any case.
Rules = {}

-- Some labels hold a name or a number, so there is no end to them. The oldest that is not picked makes room.
local MAX_SEEN = 200

local saved = hafen.store():var("rules")
saved.picked = saved.picked or {}
saved.seen = saved.seen or {}
Rules.picked, Rules.seen = saved.picked, saved.seen

local function indexIn(list, label)
  for index, other in ipairs(list) do
    if other:lower() == label:lower() then return index end
  end
end

local function takeOut(list, label)
  local index = indexIn(list, label)
  if index then table.remove(list, index) end
end

function Rules.note(label)
  if indexIn(Rules.picked, label) or indexIn(Rules.seen, label) then return end
  table.insert(Rules.seen, label)
  if #Rules.seen > MAX_SEEN then table.remove(Rules.seen, 1) end
end

function Rules.isPicked(label)
  return indexIn(Rules.picked, label) ~= nil
end

function Rules.setPicked(label, picked)
  takeOut(Rules.picked, label)
  takeOut(Rules.seen, label)
  if picked then table.insert(Rules.picked, label) else Rules.note(label) end
end

function Rules.promote(index)
  table.insert(Rules.picked, index - 1, table.remove(Rules.picked, index))
end

-- The petal with the best label, if any is picked.
function Rules.best(petals)
  local best, bestRank
  for _, petal in ipairs(petals) do
    local rank = indexIn(Rules.picked, petal:label())
    if rank and (not best or rank < bestRank) then best, bestRank = petal, rank end
  end
  return best
end
