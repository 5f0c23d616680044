-- Binary space partitioning: cut the map in two, cut each half in two, and so on.
-- Each final piece gets a room, and the two halves of every cut are joined by a corridor.
-- Try it: terrarium dungeon --generator bsp

local NARROWEST, LOWEST = 9, 7 -- no piece is cut smaller than this

-- Digs a room somewhere in a piece, leaving space for its walls.
local function add_room(map, rng, x, y, width, height)
  local room_width = rng:int(math.floor(width / 2), width - 2)
  local room_height = rng:int(math.floor(height / 2), height - 2)
  local left = x + rng:int(1, width - room_width - 1)
  local bottom = y + rng:int(1, height - room_height - 1)
  return map:add_room(left, bottom, room_width, room_height)
end

-- Fills a piece with joined rooms. Returns its first and its last room.
local function build(map, rng, x, y, width, height)
  local wide_enough, tall_enough = width >= 2 * NARROWEST, height >= 2 * LOWEST
  local first, before_cut, after_cut, last
  if wide_enough and (not tall_enough or width > 1.5 * height) then
    local cut = rng:int(NARROWEST, width - NARROWEST)
    first, before_cut = build(map, rng, x, y, cut, height)
    after_cut, last = build(map, rng, x + cut, y, width - cut, height)
  elseif tall_enough then
    local cut = rng:int(LOWEST, height - LOWEST)
    first, before_cut = build(map, rng, x, y, width, cut)
    after_cut, last = build(map, rng, x, y + cut, width, height - cut)
  else
    local room = add_room(map, rng, x, y, width, height)
    return room, room
  end
  map:corridor(before_cut, after_cut, 1, rng:chance(0.5))
  return first, last
end

generator("bsp", function(map, rng)
  map:stage("cut, dig and join")
  build(map, rng, 0, 0, map:width(), map:height())
  map:stage("walls")
  map:add_walls()
end)
