local locations = {}

---@param from Location
---@param to Location
---@return integer
function locations.distance(from, to)
  return math.max(math.abs(from.row - to.row), math.abs(from.col - to.col))
end

---@param place Location
---@param direction integer
---@param count integer
---@return Location
function locations.ahead(place, direction, count)
  for _ = 1, count do
    place = place:adjacent(direction)
  end
  return place
end

---@param world World
---@return Location[]
function locations.edge_cells(world)
  local cells = {}
  local last_row, last_col = world:rows() - 1, world:cols() - 1
  for row = 0, last_row do
    for col = 0, last_col do
      if row == 0 or row == last_row or col == 0 or col == last_col then
        table.insert(cells, Location(row, col))
      end
    end
  end
  return cells
end

---@param world World
---@param place Location
---@param direction integer
---@return integer
function locations.free_run(world, place, direction)
  local count = 0
  local cell = place:adjacent(direction)
  while world:is_valid(cell) and world:get(cell) == nil do
    count = count + 1
    cell = cell:adjacent(direction)
  end
  return count
end

---@param world World
---@param place Location
---@return Location?
function locations.nearest_flower(world, place)
  local nearest = nil
  for _, flower in ipairs(world:actors(Flower)) do
    local here = flower:location()
    if nearest == nil or locations.distance(place, here) < locations.distance(place, nearest) then
      nearest = here
    end
  end
  return nearest
end

return locations
