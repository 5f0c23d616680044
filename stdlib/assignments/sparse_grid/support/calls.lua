-- The checks try your grid through these functions. Each is given a list of calls, such as
-- { { "new", 3, 4 }, { "put", 1, 2, "ant" } }. Every call after the first is about the new grid.

local function find(name)
  local module = require("sparse_grid")
  local found = type(module) == "table" and module[name] or rawget(_G, name)
  return found or error("sparse_grid.lua has no function " .. name, 0)
end

local function try(grid, call)
  return (find(call[1])(grid, unpack(call, 2)))
end

local function play(list, count)
  local grid = find("new")(unpack(list[1], 2))
  for i = 2, count do
    try(grid, list[i])
  end
  return grid
end

-- What the last call returns.
function last_result(list)
  return try(play(list, #list - 1), list[#list])
end

-- Whether the last call raises an error.
function last_is_error(list)
  local grid = play(list, #list - 1)
  find(list[#list][1])
  return not pcall(try, grid, list[#list])
end

-- What the last call of one list returns, if another grid is made and used just before it.
function beside_another(list, other)
  local grid = play(list, #list - 1)
  play(other, #other)
  return try(grid, list[#list])
end
