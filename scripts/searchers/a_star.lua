-- A* expands the state for which the moves so far plus the estimate are least.
-- If the estimate is never more than the moves that are really left, its path is a
-- shortest one. The nearer the estimate is to the truth, the less work it does.
local heap = require("stdlib.heap")

-- Follows the trail back from a state to the start.
local function path_to(state, came_from, problem)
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

searcher("a_star", function(problem)
  local frontier = heap.new()
  local came_from = {}
  local moves_to = { [problem:key(problem.start)] = 0 } -- the shortest way yet to each state
  local expanded = {}
  frontier:push(problem.start, problem:estimate(problem.start))

  while not frontier:is_empty() do
    local state = frontier:pop()
    if problem:solved(state) then
      return path_to(state, came_from, problem)
    end
    local here = problem:key(state)
    if not expanded[here] then -- a state is in the heap once for each better way to it
      expanded[here] = true
      local moves = moves_to[here] + 1
      for _, neighbor in ipairs(problem:moves(state)) do
        local key = problem:key(neighbor)
        if moves_to[key] == nil or moves < moves_to[key] then
          came_from[key], moves_to[key], expanded[key] = state, moves, nil
          frontier:push(neighbor, moves + problem:estimate(neighbor))
        end
      end
    end
  end
  return nil
end)
