local sparse = {}

---Makes an empty grid.
---@param rows integer
---@param cols integer
---@return table
function sparse.new(rows, cols)
  -- YOUR CODE HERE
end

---Whether a cell is on the grid.
---@param grid table
---@param row integer
---@param col integer
---@return boolean
function sparse.is_valid(grid, row, col)
  -- YOUR CODE HERE
end

---The item in a cell, or nil.
---@param grid table
---@param row integer
---@param col integer
---@return any
function sparse.get(grid, row, col)
  -- YOUR CODE HERE
end

---Stores an item, and returns the one that was there before.
---@param grid table
---@param row integer
---@param col integer
---@param item any
---@return any
function sparse.put(grid, row, col, item)
  -- YOUR CODE HERE
end

---Empties a cell, and returns the item that was there.
---@param grid table
---@param row integer
---@param col integer
---@return any
function sparse.remove(grid, row, col)
  -- YOUR CODE HERE
end

---The cells in use, in reading order.
---@param grid table
---@return Location[]
function sparse.occupied(grid)
  -- YOUR CODE HERE
end

return sparse
