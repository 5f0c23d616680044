-- The default dungeon: rectangular rooms, joined by hallways.
--
-- Rooms and hallways lie on odd rows and columns, so a hallway never scrapes along a room's wall.

---Tries rooms of random sizes in random places, and keeps those that fit.
---@param map Map
---@param rng Rng
local function add_rooms(map, rng)
  -- Everything here is counted in pairs of cells, and made odd at the end.
  local across, up = math.floor((map:width() - 1) / 2), math.floor((map:height() - 1) / 2)
  local widest = math.min(8, math.ceil(across / 2))
  local tallest = math.min(5, math.ceil(up / 2))
  for _ = 1, 40 + across * up / rng:int(2, 5) do
    local width, height = rng:int(2, widest), rng:int(2, tallest)
    local x, y = 2 * rng:int(0, across - width) + 1, 2 * rng:int(0, up - height) + 1
    if map:fits(x, y, 2 * width - 1, 2 * height - 1, 2) then
      map:add_room(x, y, 2 * width - 1, 2 * height - 1)
    end
  end
end

---Picks a cell of a room, on an odd row and column.
---@param rng Rng
---@param room table
---@return integer x
---@return integer y
local function somewhere_in(rng, room)
  return room.x + 2 * rng:int(0, (room.width - 1) / 2), room.y + 2 * rng:int(0, (room.height - 1) / 2)
end

---Every hallway starts and ends in a room, so none is a dead end.
---@param map Map
---@param rng Rng
local function add_hallways(map, rng)
  for _, link in ipairs(map:links()) do
    if link.needed or rng:chance(0.7) then
      local from_x, from_y = somewhere_in(rng, link.from)
      local to_x, to_y = somewhere_in(rng, link.to)
      local width = 1
      if rng:chance(0.08) then
        width = 2
      end
      map:corridor(from_x, from_y, to_x, to_y, width, rng:chance(0.5))
    end
  end
end

generator("rooms", function(map, rng)
  map:stage("rooms")
  add_rooms(map, rng)
  map:stage("hallways")
  add_hallways(map, rng)
  map:stage("walls")
  map:add_walls()
end)
