-- A maze by depth-first search: dig on at random, and back up when there is nowhere new to go.
-- Junctions lie on odd rows and columns, with the walls between them.
-- Try it: terrarium dungeon --generator maze

local WAYS = { { 0, 2 }, { 2, 0 }, { 0, -2 }, { -2, 0 } }
local CELLS_PER_CHAMBER = 300

-- Finds a junction beside (x, y) that is not dug yet, looking in a random direction first.
local function new_junction(map, rng, x, y)
  local first = rng:int(1, 4)
  for turn = first, first + 3 do
    local way = WAYS[turn % 4 + 1]
    local next_x, next_y = x + way[1], y + way[2]
    if map:get(next_x, next_y) == "unused" and map:is_inside(next_x, next_y) then
      return next_x, next_y
    end
  end
end

generator("maze", function(map, rng)
  map:stage("digging")
  local trail_x, trail_y, length = { 1 }, { 1 }, 1 -- the way back to the start
  while length > 0 do
    local x, y = trail_x[length], trail_y[length]
    local next_x, next_y = new_junction(map, rng, x, y)
    if next_x then
      map:corridor(x, y, next_x, next_y)
      length = length + 1
      trail_x[length], trail_y[length] = next_x, next_y
    else
      length = length - 1
    end
  end

  -- Chambers make loops, so that there is a way round a monster.
  map:stage("chambers")
  for _ = 1, map:width() * map:height() / CELLS_PER_CHAMBER do
    local x = 1 + 2 * rng:int(0, math.floor((map:width() - 7) / 2))
    local y = 1 + 2 * rng:int(0, math.floor((map:height() - 5) / 2))
    map:add_room(x, y, 5, 3)
  end

  map:stage("walls")
  map:add_walls()
end)
