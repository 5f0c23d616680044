-- Doors where narrow hallways meet rooms. A closed door hides what is behind it.

local DOOR_CHANCE = 0.55

-- A doorway has walls on two sides. (along_x, along_y) is the direction that the wall runs in.
local function try_door(map, rng, x, y, along_x, along_y)
  local is_doorway = map:get(x, y) == "floor"
    and map:get(x + along_x, y + along_y) == "wall"
    and map:get(x - along_x, y - along_y) == "wall"
  local beside_door = map:get(x + along_y, y + along_x) == "door" or map:get(x - along_y, y - along_x) == "door"
  if is_doorway and not beside_door and rng:chance(DOOR_CHANCE) then
    map:set(x, y, "door")
  end
end

rule("doors", function(map, rng)
  for _, room in ipairs(map:rooms()) do
    for x = room.x, room.x + room.width - 1 do
      try_door(map, rng, x, room.y - 1, 1, 0)
      try_door(map, rng, x, room.y + room.height, 1, 0)
    end
    for y = room.y, room.y + room.height - 1 do
      try_door(map, rng, room.x - 1, y, 0, 1)
      try_door(map, rng, room.x + room.width, y, 0, 1)
    end
  end
end)
