-- The fifteen puzzle. A state is a list of the tiles row by row, with 0 for the gap.
-- It has over ten trillion states, so only a searcher that uses the estimate gets far.
local SIDE = 4

-- The row and column of a position in a state, both counted from 0.
local function cell(position)
  return math.floor((position - 1) / SIDE), (position - 1) % SIDE
end

-- How many rows and columns lie between two positions.
local function distance(from, to)
  local from_row, from_col = cell(from)
  local to_row, to_col = cell(to)
  return math.abs(from_row - to_row) + math.abs(from_col - to_col)
end

local function find_gap(state)
  for position, tile in ipairs(state) do
    if tile == 0 then
      return position
    end
  end
  error("a state needs a 0, for the gap")
end

puzzle("fifteen", {
  start = {
    1, 6, 3, 8,
    5, 10, 2, 4,
    13, 9, 14, 7,
    15, 0, 12, 11,
  },

  moves = function(state)
    local gap = find_gap(state)
    local moves = {}
    for _, from in ipairs({ gap - SIDE, gap + SIDE, gap - 1, gap + 1 }) do
      if state[from] and distance(from, gap) == 1 then
        local after = { unpack(state) } -- a copy, because a state must never change
        after[gap], after[from] = state[from], 0
        table.insert(moves, after)
      end
    end
    return moves
  end,

  solved = function(state)
    for position = 1, SIDE * SIDE - 1 do
      if state[position] ~= position then
        return false
      end
    end
    return true
  end,

  -- How far the tiles are from home, added up.
  estimate = function(state)
    local total = 0
    for position, tile in ipairs(state) do
      if tile ~= 0 then
        total = total + distance(position, tile)
      end
    end
    return total
  end,

  draw = function(state)
    local rows = { {}, {}, {}, {} }
    for position, tile in ipairs(state) do
      local row = cell(position)
      table.insert(rows[row + 1], tile == 0 and "" or tile)
    end
    return rows
  end,
})
