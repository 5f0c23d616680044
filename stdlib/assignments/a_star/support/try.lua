local GOAL, WIDTH = { 1, 2, 3, 8, 0, 4, 7, 6, 5 }, 3

local function swapped(tiles, a, b)
  local copy = { unpack(tiles) }
  copy[a], copy[b] = tiles[b], tiles[a]
  return copy
end

puzzle("tiles", {
  start = { 2, 8, 1, 4, 6, 3, 0, 7, 5 },
  moves = function(tiles)
    local gap = 1
    while tiles[gap] ~= 0 do
      gap = gap + 1
    end
    local moves = {}
    for _, by in ipairs({ -WIDTH, WIDTH, -1, 1 }) do
      local col = (gap - 1) % WIDTH + by
      if tiles[gap + by] and (math.abs(by) == WIDTH or col >= 0 and col < WIDTH) then
        table.insert(moves, swapped(tiles, gap, gap + by))
      end
    end
    return moves
  end,
  solved = function(tiles)
    return table.concat(tiles, " ") == table.concat(GOAL, " ")
  end,
  estimate = function(tiles)
    return estimate(tiles, GOAL, WIDTH)
  end,
  draw = function(tiles)
    local rows = { {}, {}, {} }
    for i, tile in ipairs(tiles) do
      table.insert(rows[math.ceil(i / WIDTH)], tile == 0 and "" or tile)
    end
    return rows
  end,
})

scenario("try", function()
  return search.run({ puzzle = "tiles", searcher = "my_a_star" })
end)
