local heap = require("heap")

searcher("my_a_star", function(problem)
  local frontier = heap.new()
  local came_from, moves_to = {}, { [problem:key(problem.start)] = 0 }
  frontier:push(problem.start, problem:estimate(problem.start))

  while not frontier:is_empty() do
    local state = frontier:pop()
    if problem:solved(state) then
      local path = {}
      while state do
        table.insert(path, 1, state)
        state = came_from[problem:key(state)]
      end
      return path
    end
    local moves = moves_to[problem:key(state)] + 1
    for _, neighbor in ipairs(problem:moves(state)) do
      local key = problem:key(neighbor)
      if moves_to[key] == nil or moves < moves_to[key] then
        came_from[key], moves_to[key] = state, moves
        frontier:push(neighbor, moves + problem:estimate(neighbor))
      end
    end
  end
end)

---A guess at the moves from tiles to goal, which is never too high.
---@param tiles integer[]
---@param goal integer[]
---@param width integer
---@return number
function estimate(tiles, goal, width)
  local rows, cols, home = {}, {}, {}
  for i, tile in ipairs(goal) do
    rows[i], cols[i], home[tile] = math.floor((i - 1) / width), (i - 1) % width, i
  end
  local total = 0
  for i, tile in ipairs(tiles) do
    if tile ~= 0 then
      total = total + math.abs(rows[i] - rows[home[tile]]) + math.abs(cols[i] - cols[home[tile]])
    end
  end
  return total
end
