local locations = {}

---How many moves a chess king needs to get from one place to another.
---@param from Location
---@param to Location
---@return integer
function locations.distance(from, to)
  -- YOUR CODE HERE
end

---The place that is count cells away in a direction.
---@param place Location
---@param direction integer
---@param count integer
---@return Location
function locations.ahead(place, direction, count)
  -- YOUR CODE HERE
end

---The places on the rim of the grid, each one once.
---@param world World
---@return Location[]
function locations.edge_cells(world)
  -- YOUR CODE HERE
end

---How many empty cells lie in a row in a direction, before an actor or the edge.
---@param world World
---@param place Location
---@param direction integer
---@return integer
function locations.free_run(world, place, direction)
  -- YOUR CODE HERE
end

---The location of the nearest flower, or nil if there is none.
---@param world World
---@param place Location
---@return Location?
function locations.nearest_flower(world, place)
  -- YOUR CODE HERE
end

return locations
