-- Breadth-first search looks at every state that is one move from the start,
-- then every one that is two moves away, and so on. So its path is a shortest one.
local queue = require("stdlib.queue")
local trail = require("stdlib.trail")

searcher("breadth_first", function(problem)
  local frontier = queue.new() -- the states that have been found, but not yet expanded
  local came_from = { [problem:key(problem.start)] = false } -- nothing comes before the start
  frontier:push(problem.start)

  while not frontier:is_empty() do
    local state = frontier:pop()
    if problem:solved(state) then
      return trail.path_to(problem, came_from, state)
    end
    for _, neighbor in ipairs(problem:moves(state)) do
      local key = problem:key(neighbor)
      if came_from[key] == nil then
        came_from[key] = state
        frontier:push(neighbor)
      end
    end
  end
  return nil
end)
