-- An inventory on paper. Cells count from 1, and a piece is a table with x, y, w and h.
Board = {}
Board.__index = Board

local WALL = {}

function Board.new(grid, pieces)
  local board = setmetatable({ w = grid.w, h = grid.h, cells = {} }, Board)
  for _, cell in ipairs(grid.blocked) do board.cells[board:index(cell.x, cell.y)] = WALL end
  for _, piece in ipairs(pieces) do board:fill(piece, piece, piece) end
  return board
end

function Board:index(x, y) return (y - 1) * self.w + x end

function Board:at(cell) return self.cells[self:index(cell.x, cell.y)] end

-- Writes `value` in the cells that something of that size covers from `corner`.
function Board:fill(corner, size, value)
  for y = corner.y, math.min(self.h, corner.y + size.h - 1) do
    for x = corner.x, math.min(self.w, corner.x + size.w - 1) do self.cells[self:index(x, y)] = value end
  end
end

-- The first thing that lies in those cells, other than `except`.
function Board:obstacle(corner, size, except)
  for y = corner.y, corner.y + size.h - 1 do
    for x = corner.x, corner.x + size.w - 1 do
      local found = self.cells[self:index(x, y)]
      if found and found ~= except then return found end
    end
  end
end

-- The first corner, in reading order, from which that size is free.
function Board:room(size)
  for y = 1, self.h - size.h + 1 do
    for x = 1, self.w - size.w + 1 do
      if not self.cells[self:index(x, y)] and not self:obstacle({ x = x, y = y }, size) then return { x = x, y = y } end
    end
  end
end
