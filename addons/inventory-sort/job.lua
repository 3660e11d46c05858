-- Takes a plan's steps one at a time, each once the server has confirmed the last.
Job = {}
Job.__index = Job

-- Seconds without an answer that count as a refusal.
local PATIENCE = 2
local POLL = 0.01

local function say(text) hafen.log():write(text) end

-- Taking something that is drying, cooking or being studied would undo its progress, so that stays.
local function piecesOf(inventory)
  local pieces = {}
  for _, item in ipairs(inventory:items():list()) do
    local cell, size = item:cell(), item:size()
    if not (cell and size) then return nil end
    pieces[#pieces + 1] = {
      x = cell.x, y = cell.y, w = size.w, h = size.h, res = item:res(),
      name = item:name() or item:res(), quality = item:quality() or 0, fixed = item:progress() ~= nil,
    }
  end
  return pieces
end

local function itemAt(inventory, cell)
  return inventory:items():find(function(item)
    local at = item:cell()
    return at and at.x == cell.x and at.y == cell.y
  end)
end

-- `ended` is called once. Gives nil if the sorting cannot start.
function Job.start(session, inventory, ended)
  local job = setmetatable({ session = session, inventory = inventory, ended = ended, done = 0 }, Job)
  local pieces = piecesOf(inventory)
  if job:held() then return say("Put down what you hold first.") end
  if not pieces then return say("Some of these items have not loaded yet.") end
  job.steps = plan(inventory:grid(), pieces)
  job:await(function() return true end, job.advance, job.finish)
  return job
end

function Job:held()
  local hand = self.session:player():hand()
  return hand and hand:item()
end

-- It ends as soon as the hand is empty.
function Job:stop() self.stopping = true end

function Job:await(condition, confirmed, refused)
  local timer, deadline
  local function settle(next)
    timer:cancel()
    deadline:cancel()
    next(self)
  end
  timer = hafen.timer():every(POLL, function()
    if condition() then settle(confirmed) end
  end)
  deadline = hafen.timer():after(PATIENCE, function() settle(refused) end)
end

function Job:advance()
  local step, inventory, held = self.steps[self.done + 1], self.inventory, self:held()
  if not step or (self.stopping and not held) then return self:finish() end
  if not inventory:exists() or (step.take ~= nil) == (held ~= nil) then return self:giveUp() end
  self.done = self.done + 1
  if step.take then
    local item = itemAt(inventory, step.take)
    if not item or item:res() ~= step.piece.res then return self:giveUp() end
    self.origin = step.take
    item:take()
    return self:await(function() return not item:exists() and self:held() end, self.advance, self.giveUp)
  end
  inventory:put(step.put)
  self:await(function()
    return not held:exists() and (self:held() ~= nil) == step.swaps and itemAt(inventory, step.put)
  end, self.advance, self.giveUp)
end

-- Puts what is in hand back, or else in the character's own inventory. It is never dropped on the ground.
function Job:giveUp()
  local held = self.origin and self:held()
  local inventory = self.inventory:exists() and self.inventory or self.session:ui():inventory()
  local size, pieces = held and held:size(), held and inventory and piecesOf(inventory)
  local function report()
    say(self.origin and self:held() and "Sorting has stopped, with an item left in your hand." or "Sorting has stopped: an item would not move.")
    self:finish()
  end
  if not (size and pieces) then return report() end
  local board, origin = Board.new(inventory:grid(), pieces), self.origin
  local fitsBack = origin.x + size.w - 1 <= board.w and origin.y + size.h - 1 <= board.h
  local room = fitsBack and not board:obstacle(origin, size) and origin or board:room(size)
  if not room then return report() end
  inventory:put(room)
  self:await(function() return not held:exists() end, report, report)
end

function Job:finish() self.ended() end
