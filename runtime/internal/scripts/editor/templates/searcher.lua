-- Try it in the Lua line:
--   world = search.run({ puzzle = "eight", searcher = "my_name" })
-- It returns the states from the start to a solved one, or nil to give up.
-- This one only wanders. Can you do better?
searcher("my_name", function(problem)
  local path = { problem.start }
  for _ = 1, 1000 do
    local state = path[#path]
    if problem:solved(state) then
      return path
    end
    local moves = problem:moves(state)
    if #moves == 0 then
      return nil
    end
    table.insert(path, moves[math.random(#moves)])
  end
  return nil
end)
