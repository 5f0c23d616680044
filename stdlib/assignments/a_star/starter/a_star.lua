local heap = require("heap")

searcher("my_a_star", function(problem)
  local frontier = heap.new()
  frontier:push(problem.start, problem:estimate(problem.start))
  -- YOUR CODE HERE
end)

---A guess at the moves from tiles to goal, which is never too high.
---@param tiles integer[]
---@param goal integer[]
---@param width integer
---@return number
function estimate(tiles, goal, width)
  -- YOUR CODE HERE
  return 0
end
