local function at(place)
  return "(" .. place.x .. ", " .. place.y .. ")"
end

local function with_doors_bricked_up(map)
  local bricked = map:copy()
  for _, door in ipairs(map:find("door")) do
    bricked:set(door, "wall")
  end
  return bricked
end

-- Lets the hound loose, and follows it turn by turn. flight lists where the avatar is in each turn.
local function hunt(map, start, flight)
  local bricked = with_doors_bricked_up(map)
  local count = flight and #flight or #(bricked:path(start, map:avatar()) or { 1, 2 }) + 1
  local after, turns = student.monster("hound", map, start, count, flight)
  local from = start
  for number, turn in ipairs(turns) do
    local avatar = flight and flight[number] or map:avatar()
    local way = bricked:path(from, avatar)
    local report = "After turn " .. number .. " it is at " .. at(turn) .. ", "
    expect.that(map:get(turn) ~= "door", report .. "in a doorway that was shut.")
    if way == nil then
      expect.that(at(turn) == at(start), report .. "but with no way through it should wait.")
    elseif #way > 1 then
      local left = bricked:path(turn, avatar)
      expect.that(left and #left == #way - 1, report .. "which is no nearer to the avatar at " .. at(avatar) .. ".")
    else
      expect.that(turn.attacked, report .. "and it should have bitten the avatar.")
    end
    from = turn
  end
  for _, tile_name in ipairs({ "wall", "door", "floor" }) do
    expect.equal(after:count(tile_name), map:count(tile_name), "The number of " .. tile_name .. " tiles")
  end
end

-- The hound starts in the top left corner of the floor.
local function drawn(rows)
  hunt(dungeon.parse(table.concat(rows, "\n")), { x = 1, y = #rows - 2 })
end

-- A hall with pillars and doors here and there, and the hound and the avatar in opposite corners.
local function hall(width, height, walls, doors)
  local map = dungeon.empty(width + 2, height + 2)
  map:fill(1, 1, width, height, "floor")
  map:add_walls()
  for count = 1, walls + doors do
    map:set(math.random(2, width - 1), math.random(height), count <= walls and "wall" or "door")
  end
  local corners = { { x = 1, y = math.random(height) }, { x = width, y = math.random(height) } }
  map:set_avatar(table.remove(corners, math.random(2)))
  hunt(map, corners[1])
end

check("runs at the avatar and bites", {
  points = 2, rounds = 4,
  hint = "self:step(place) moves one cell. Stepping at the avatar's own place bites.",
}, function()
  drawn({ "######", "#...@#", "######" })
  hall(6, 4, 0, 0)
end)

check("finds the way round walls", {
  points = 2, rounds = 8,
  hint = "Heading straight for the avatar gets stuck. Search outward from the avatar, one ring at a time.",
}, function()
  drawn({ "#####", "#.#@#", "#.#.#", "#...#", "#####" })
  hall(9, 5, 9, 0)
end)

check("goes round shut doors", {
  points = 2, rounds = 8,
  hint = "Leave a place out of your search if map:get(place) is \"door\". An open door is no obstacle.",
}, function()
  drawn({ "#######", "#..+.@#", "#.###.#", "#.....#", "#######" })
  drawn({ "#######", "#..'.@#", "#.###.#", "#.....#", "#######" })
  hall(9, 5, 4, 6)
end)

check("waits only when there is no way", {
  points = 1,
  hint = "When the queue runs out, just return.",
}, function()
  drawn({ "#######", "#...+@#", "#######" })
  drawn({ "#######", "#...#@#", "#######" })
  drawn({ "#######", "#...'@#", "#######" })
end)

-- The avatar walks off into a side passage, and the hound must turn in after it.
local function chase(length)
  local map = dungeon.empty(length + 2, 2 * length + 3)
  local middle, way, corner = length + 1, ({ 1, -1 })[math.random(2)], math.random(4, length - 2)
  map:fill(1, middle, length, 1, "floor")
  map:fill(corner, 1, 1, 2 * length + 1, "floor")
  map:add_walls()
  local flight = { { x = corner + 1, y = middle } }
  for turn = 0, length do
    table.insert(flight, { x = corner, y = middle + way * turn })
  end
  map:set_avatar(flight[1])
  hunt(map, { x = 1, y = middle }, flight)
end

check("follows an avatar who moves", {
  points = 1, rounds = 4,
  hint = "Search again in every turn. A way that you worked out earlier leads to where the avatar was.",
}, function()
  chase(7)
end)

return { hunt = hunt, hall = hall, chase = chase }
