---@param map Map
---@param rng Rng
local function add_rooms(map, rng)
  for _ = 1, map:width() * map:height() / 8 do
    local width, height = rng:int(3, 9), rng:int(3, 6)
    local x, y = rng:int(1, map:width() - width - 1), rng:int(1, map:height() - height - 1)
    if map:fits(x, y, width, height, 3) then
      map:add_room(x, y, width, height)
    end
  end
end

---Joins each room to the nearest of those before it.
---@param map Map
local function add_hallways(map)
  local rooms = map:rooms()
  for position = 2, #rooms do
    local room, nearest = rooms[position], rooms[1]
    for earlier = 2, position - 1 do
      if map:distance(room, rooms[earlier]) < map:distance(room, nearest) then
        nearest = rooms[earlier]
      end
    end
    map:corridor(room, nearest)
  end
end

generator("halls", function(map, rng)
  add_rooms(map, rng)
  add_hallways(map)
  map:add_walls()
end)
