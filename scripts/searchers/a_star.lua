-- A* expands the state for which the moves so far plus the estimate are least.
-- If the estimate is never more than the moves that are really left, its path is a
-- shortest one. The nearer the estimate is to the truth, the less work it does.
local heap = require("stdlib.heap")
local trail = require("stdlib.trail")

searcher("a_star", function(problem)
  local frontier = heap.new()
  local came_from = {}
  local moves_to = { [problem:key(problem.start)] = 0 } -- the shortest way yet to each state
  local expanded = {}
  frontier:push(problem.start, problem:estimate(problem.start))

  while not frontier:is_empty() do
    local state = frontier:pop()
    if problem:solved(state) then
      return trail.path_to(problem, came_from, state)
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
