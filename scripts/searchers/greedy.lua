-- Greedy search always expands the state that looks nearest to the goal. It is
-- often quick, but it forgets how far it has come, so its path may not be a shortest one.
local heap = require("stdlib.heap")
local trail = require("stdlib.trail")

searcher("greedy", function(problem)
  local frontier = heap.new()
  local came_from = { [problem:key(problem.start)] = false } -- nothing comes before the start
  frontier:push(problem.start, problem:estimate(problem.start))

  while not frontier:is_empty() do
    local state = frontier:pop()
    if problem:solved(state) then
      return trail.path_to(problem, came_from, state)
    end
    for _, neighbor in ipairs(problem:moves(state)) do
      local key = problem:key(neighbor)
      if came_from[key] == nil then
        came_from[key] = state
        frontier:push(neighbor, problem:estimate(neighbor))
      end
    end
  end
  return nil
end)
