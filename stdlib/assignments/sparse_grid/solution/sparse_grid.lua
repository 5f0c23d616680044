local sparse = {}

---Makes an empty grid.
---@param rows integer
---@param cols integer
---@return table
function sparse.new(rows, cols)
  return { rows = rows, cols = cols, cells = {} }
end

---Whether a cell is on the grid.
---@param grid table
---@param row integer
---@param col integer
---@return boolean
function sparse.is_valid(grid, row, col)
  return row >= 0 and row < grid.rows and col >= 0 and col < grid.cols
end

---The item in a cell, or nil.
---@param grid table
---@param row integer
---@param col integer
---@return any
function sparse.get(grid, row, col)
  if not sparse.is_valid(grid, row, col) then
    error("that cell is off the grid")
  end
  return grid.cells[Location(row, col)]
end

---Stores an item, and returns the one that was there before.
---@param grid table
---@param row integer
---@param col integer
---@param item any
---@return any
function sparse.put(grid, row, col, item)
  local old = sparse.get(grid, row, col)
  grid.cells[Location(row, col)] = item
  return old
end

---Empties a cell, and returns the item that was there.
---@param grid table
---@param row integer
---@param col integer
---@return any
function sparse.remove(grid, row, col)
  return sparse.put(grid, row, col, nil)
end

---The cells in use, in reading order.
---@param grid table
---@return Location[]
function sparse.occupied(grid)
  local places = {}
  for place in pairs(grid.cells) do
    table.insert(places, place)
  end
  table.sort(places)
  return places
end

return sparse
