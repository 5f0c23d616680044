local ITEMS = { "ant", "bee", "cat", 0, 7 }

-- Some puts and removes on a new grid, in cells from the lists of rows and columns, and then the last call.
local function after_changes(size, rows, cols, changes, last)
  local list = { { "new", size, size } }
  for _ = 1, changes do
    local row, col = rows[math.random(#rows)], cols[math.random(#cols)]
    if math.random(4) == 1 then
      table.insert(list, { "remove", row, col })
    else
      table.insert(list, { "put", row, col, ITEMS[math.random(#ITEMS)] })
    end
  end
  table.insert(list, last)
  return list
end

local function gives(...)
  compare.call("last_result", { ... })
end

check("is_valid", {
  points = 1,
  hint = "Keep rows and cols in the table that new returns. The last row is rows - 1, and none is below 0.",
}, function()
  for _, cell in ipairs({ { 0, 0 }, { 2, 4 }, { 3, 0 }, { 0, 5 }, { -1, 2 }, { 2, -1 }, { 4, 2 } }) do
    gives({ "new", 3, 5 }, { "is_valid", cell[1], cell[2] })
  end
end)

check("get finds what was put", {
  points = 2,
  hint = "Each cell needs a key of its own. Careful: row .. col is 111 both for (1, 11) and for (11, 1).",
}, function()
  gives({ "new", 3, 4 }, { "put", 1, 2, "ant" }, { "get", 1, 2 })
  gives({ "new", 3, 4 }, { "get", 0, 0 })
  gives({ "new", 3, 4 }, { "put", 1, 2, "ant" }, { "get", 2, 1 })
  gives({ "new", 3, 4 }, { "put", 1, 2, "ant" }, { "put", 1, 3, "bee" }, { "get", 1, 2 })
  gives({ "new", 2, 9 }, { "put", 0, 2, "ant" }, { "put", 1, 0, "bee" }, { "get", 0, 2 })
  gives({ "new", 20, 20 }, { "put", 1, 11, "ant" }, { "put", 11, 1, "bee" }, { "get", 1, 11 })
end)

check("put and remove return the old item", {
  points = 2,
  hint = "Keep the old item in a variable before you change the cell. To empty a cell, store nil.",
}, function()
  local new, ant = { "new", 3, 4 }, { "put", 1, 2, "ant" }
  gives(new, ant, { "put", 1, 2, "bee" })
  gives(new, ant, { "put", 1, 2, "bee" }, { "get", 1, 2 })
  gives(new, ant)
  gives(new, ant, { "remove", 1, 2 })
  gives(new, ant, { "remove", 1, 2 }, { "get", 1, 2 })
  gives(new, ant, { "remove", 2, 2 })
  gives(new, ant, { "put", 1, 3, "bee" }, { "remove", 1, 3 }, { "get", 1, 2 })
end)

check("a cell off the grid is an error", {
  points = 1,
  hint = 'Begin get, put and remove with a test of is_valid, and call error("off the grid") if it fails.',
}, function()
  for _, cell in ipairs({ { 3, 0 }, { 1, 4 }, { -1, 1 }, { 2, 3 } }) do
    local row, col = cell[1], cell[2]
    for _, call in ipairs({ { "get", row, col }, { "put", row, col, "ant" }, { "remove", row, col } }) do
      compare.call("last_is_error", { { "new", 3, 4 }, call })
    end
  end
end)

check("occupied lists the cells in reading order", {
  points = 2, rounds = 8,
  hint = "pairs gives no useful order. Collect a Location for each item, and then sort the list.",
}, function(round)
  compare.call("last_result", after_changes(12, { 0, 2, 10 }, { 1, 9, 11 }, round - 1, { "occupied" }))
end)

check("two grids do not share their cells", {
  points = 1,
  hint = "Make a new table for the cells inside new, and keep everything about a grid in the grid.",
}, function()
  local other = { { "new", 2, 2 }, { "put", 1, 1, "bee" } }
  compare.call("beside_another", { { "new", 5, 5 }, { "put", 1, 1, "ant" }, { "get", 1, 1 } }, other)
  compare.call("beside_another", { { "new", 5, 5 }, { "is_valid", 4, 4 } }, other)
end)

check("a huge grid costs no more than a small one", {
  points = 1,
  hint = "Never loop over all the rows or columns, in new or in occupied. pairs visits only what is stored.",
}, function()
  local far = { 0, 31, 999999 }
  compare.call("last_result", after_changes(1000000, far, far, 5, { "occupied" }))
  gives({ "new", 1000000, 1000000 }, { "put", 999999, 999998, "ant" }, { "get", 999999, 999998 })
end)

return { after_changes = after_changes }
