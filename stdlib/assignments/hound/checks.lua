-- Lets the hound loose, and follows it turn by turn on a map whose doors are bricked up.
local function hunt(map, start)
  local bricked = map:copy()
  for _, door in ipairs(map:find("door")) do
    bricked:set(door, "wall")
  end
  local way = bricked:path(start, map:avatar())
  local after, turns = student.monster("hound", map, start, way and #way + 1 or 3)
  for number, turn in ipairs(turns) do
    local report = "After turn " .. number .. " it is at (" .. turn.x .. ", " .. turn.y .. "), "
    expect.that(map:get(turn) ~= "door", report .. "in a doorway that was shut.")
    if way == nil then
      expect.that(turn.x == start.x and turn.y == start.y, report .. "but with no way through it should wait.")
    elseif number < #way then
      local left = bricked:path(turn, map:avatar())
      expect.that(left and #left == #way - number, report .. "which is not one step nearer to the avatar.")
    else
      expect.that(turn.attacked, report .. "and it should have bitten the avatar.")
    end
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
  points = 3, rounds = 8,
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

return { hall = hall }
