-- Depth-first search always goes on from the newest state, and turns back only at
-- a dead end. It is breadth-first search with a stack in place of the queue.
-- Its path may be very long, and in a puzzle without end it may never come back.
local trail = require("stdlib.trail")

searcher("depth_first", function(problem)
  local stack = { problem.start }
  local came_from = { [problem:key(problem.start)] = false } -- nothing comes before the start

  while #stack > 0 do
    local state = table.remove(stack)
    if problem:solved(state) then
      return trail.path_to(problem, came_from, state)
    end
    for _, neighbor in ipairs(problem:moves(state)) do
      local key = problem:key(neighbor)
      if came_from[key] == nil then
        came_from[key] = state
        table.insert(stack, neighbor)
      end
    end
  end
  return nil
end)
