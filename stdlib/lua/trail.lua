-- A searcher notes which state each new one came from. This turns those notes into a path.
local trail = {}

---Follows the notes back from a state, and gives the path from the start to it.
---@param problem Problem
---@param came_from table<any, any> for each state's key, the state before it; nothing or false for the start
---@param state any
---@return any[]
function trail.path_to(problem, came_from, state)
  local backwards = {}
  while state do
    table.insert(backwards, state)
    state = came_from[problem:key(state)]
  end
  local path = {}
  for i = #backwards, 1, -1 do
    table.insert(path, backwards[i])
  end
  return path
end

return trail
