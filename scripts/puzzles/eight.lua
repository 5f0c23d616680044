-- The eight puzzle: slide the tiles into order. A state lists the tiles row by row,
-- with 0 for the gap, so the solved one is "123456780".
local SIDE = 3

-- The row and column of a position in a state, both counted from 0.
local function cell(position)
  return math.floor((position - 1) / SIDE), (position - 1) % SIDE
end

-- The state after the tiles at two positions change places. The first comes before the second.
local function swap(state, first, second)
  return state:sub(1, first - 1) .. state:sub(second, second) .. state:sub(first + 1, second - 1)
    .. state:sub(first, first) .. state:sub(second + 1)
end

local function check(state)
  if #state ~= SIDE * SIDE or state:find("[^0-8]") or not state:find("0") then
    error('a state is the nine digits from 0 to 8, such as "123405786", and not "' .. state .. '"')
  end
end

puzzle("eight", {
  start = "724506831",

  moves = function(state)
    check(state)
    local gap = state:find("0")
    local row, col = cell(gap)
    local moves = {}
    if row > 0 then
      table.insert(moves, swap(state, gap - SIDE, gap))
    end
    if row < SIDE - 1 then
      table.insert(moves, swap(state, gap, gap + SIDE))
    end
    if col > 0 then
      table.insert(moves, swap(state, gap - 1, gap))
    end
    if col < SIDE - 1 then
      table.insert(moves, swap(state, gap, gap + 1))
    end
    return moves
  end,

  solved = function(state)
    return state == "123456780"
  end,

  -- How many rows and columns the tiles are from home, added up. A move shifts one tile
  -- by one cell, so this is never too high. Try counting the misplaced tiles instead.
  estimate = function(state)
    check(state)
    local total = 0
    for position = 1, #state do
      local tile = tonumber(state:sub(position, position))
      if tile ~= 0 then
        local row, col = cell(position)
        local home_row, home_col = cell(tile)
        total = total + math.abs(row - home_row) + math.abs(col - home_col)
      end
    end
    return total
  end,

  -- A list of rows is drawn as tiles. An empty text is no tile.
  draw = function(state)
    local rows = { {}, {}, {} }
    for position = 1, #state do
      local row, tile = cell(position), state:sub(position, position)
      table.insert(rows[row + 1], tile == "0" and "" or tile)
    end
    return rows
  end,
})
