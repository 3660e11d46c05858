-- Works out all the steps before the first is taken. A piece also has `name` and `quality`, and is `fixed` if it must
-- stay. A step is {take = cell, piece = ...} or {put = cell, swaps = whether another piece comes to the hand}.

local function isLarge(piece) return piece.w * piece.h > 1 end

local function cornerOf(piece) return { x = piece.x, y = piece.y } end

local function isAt(piece, cell) return piece.x == cell.x and piece.y == cell.y end

local function comesBefore(a, b)
  if a.w * a.h ~= b.w * b.h then return a.w * a.h > b.w * b.h end
  if a.name ~= b.name then return a.name < b.name end
  if a.quality ~= b.quality then return a.quality > b.quality end
  return a.y < b.y or (a.y == b.y and a.x < b.x)
end

local function isAlike(a, b) return a.name == b.name and a.quality == b.quality and a.w == b.w and a.h == b.h end

-- Gives each loose piece a `goal`, or false if they do not all fit that way.
local function setGoals(grid, fixed, loose)
  local board = Board.new(grid, fixed)
  for _, piece in ipairs(loose) do
    piece.goal = board:room(piece)
    if not piece.goal then return false end
    board:fill(piece.goal, piece, piece)
  end
  return true
end

-- Pieces that look the same need not change places.
local function keepPlaces(grid, loose)
  local goals = Board.new(grid, {})
  for _, piece in ipairs(loose) do goals:fill(piece.goal, piece, piece) end
  for _, piece in ipairs(loose) do
    local other = goals:at(piece)
    if other and other.goal and other ~= piece and isAlike(piece, other) and isAt(piece, other.goal) then
      piece.goal, other.goal = other.goal, piece.goal
      goals:fill(piece.goal, piece, piece)
      goals:fill(other.goal, other, other)
    end
  end
end

local function lift(board, steps, piece)
  steps[#steps + 1] = { take = cornerOf(piece), piece = piece }
  board:fill(piece, piece, nil)
end

local function lay(board, steps, piece, cell)
  local displaced = board:at(cell)
  steps[#steps + 1] = { put = cell, swaps = displaced ~= nil }
  piece.x, piece.y = cell.x, cell.y
  board:fill(piece, piece, piece)
  return displaced
end

-- Moves what lies in a large piece's goal aside, and then the piece. False if there is no room for that.
local function placeLarge(board, steps, piece)
  local blocker = board:obstacle(piece.goal, piece, piece)
  while blocker do
    lift(board, steps, blocker)
    local elsewhere = Board.new({ w = board.w, h = board.h, blocked = {} }, {})
    for index, value in pairs(board.cells) do elsewhere.cells[index] = value end
    elsewhere:fill(piece.goal, piece, piece)
    local room = not elsewhere:obstacle(blocker.goal, blocker) and blocker.goal or elsewhere:room(blocker)
    if not room then return false end
    lay(board, steps, blocker, room)
    blocker = board:obstacle(piece.goal, piece, piece)
  end
  lift(board, steps, piece)
  lay(board, steps, piece, piece.goal)
  return true
end

-- A piece of one cell swaps with the one in its goal, so even a full inventory can be sorted.
local function placeSmall(board, steps, piece)
  lift(board, steps, piece)
  while piece do piece = lay(board, steps, piece, piece.goal) end
end

local function attempt(grid, given, movesLarge)
  local all, fixed, loose, steps = {}, {}, {}, {}
  for index, source in ipairs(given) do
    local piece = {}
    for key, value in pairs(source) do piece[key] = value end
    all[index] = piece
    table.insert((piece.fixed or (isLarge(piece) and not movesLarge)) and fixed or loose, piece)
  end
  table.sort(loose, comesBefore)
  if not setGoals(grid, fixed, loose) then return nil end
  keepPlaces(grid, loose)
  local board = Board.new(grid, all)
  for _, piece in ipairs(loose) do
    if not isAt(piece, piece.goal) then
      if not isLarge(piece) then placeSmall(board, steps, piece)
      elseif not placeLarge(board, steps, piece) then return nil end
    end
  end
  return steps
end

-- Where there is no room to move the large pieces, the others are sorted round them.
function plan(grid, pieces) return attempt(grid, pieces, true) or attempt(grid, pieces, false) or {} end
