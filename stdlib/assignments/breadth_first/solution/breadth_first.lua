local queue = require("queue")

searcher("my_breadth_first", function(problem)
  if problem:solved(problem.start) then
    return { problem.start }
  end
  local frontier = queue.new()
  local came_from = { [problem:key(problem.start)] = false }
  frontier:push(problem.start)

  local function path_to(state)
    local path = {}
    while state do
      table.insert(path, 1, state)
      state = came_from[problem:key(state)]
    end
    return path
  end

  while not frontier:is_empty() do
    local state = frontier:pop()
    for _, neighbor in ipairs(problem:moves(state)) do
      if came_from[problem:key(neighbor)] == nil then
        came_from[problem:key(neighbor)] = state
        if problem:solved(neighbor) then
          return path_to(neighbor)
        end
        frontier:push(neighbor)
      end
    end
  end
end)
