-- IDA* searches depth first, but turns back where the moves so far plus the estimate
-- pass a limit. If that finds nothing, it raises the limit and starts again.
-- Like A* it finds a shortest path. It remembers only the path that it is on, so it
-- needs almost no memory, and pays for that by expanding states again and again.
searcher("ida_star", function(problem)
  local path, on_path = {}, {}
  local limit, next_limit = problem:estimate(problem.start), math.huge

  -- Adds a state to the path, and says whether a solved state lies beyond it.
  local function explore(state)
    local key = problem:key(state)
    if on_path[key] then
      return false
    end
    local total = #path + math.max(0, problem:estimate(state))
    if total > limit then
      next_limit = math.min(next_limit, total)
      return false
    end
    table.insert(path, state)
    if problem:solved(state) then
      return true
    end
    on_path[key] = true
    for _, neighbor in ipairs(problem:moves(state)) do
      if explore(neighbor) then
        return true
      end
    end
    on_path[key] = nil
    table.remove(path)
    return false
  end

  while limit < math.huge do
    if explore(problem.start) then
      return path
    end
    limit, next_limit = next_limit, math.huge
  end
  return nil
end)
