local queue = require("queue")

searcher("my_breadth_first", function(problem)
  local frontier = queue.new()
  frontier:push(problem.start)
  -- YOUR CODE HERE
end)
