-- IDA* searches depth first, but turns back where the moves so far plus the estimate
-- pass a limit. If that finds nothing, it raises the limit and starts again.
-- Like A* it finds a shortest path, but its memory never grows past a fixed size.
-- It pays for that by expanding states again and again.

-- Plain IDA* takes no notes at all. Set this to 0, and see what an open maze costs it.
local MOST_NOTES = 50000

searcher("ida_star", function(problem)
  local path, on_path = {}, {}
  local limit, next_limit = problem:estimate(problem.start), math.huge
  local reached_in, notes = {}, 0 -- the fewest moves to some of the states, under this limit

  -- Adds a state to the path, and says whether a solved state lies beyond it.
  local function explore(state)
    local key, moves = problem:key(state), #path
    if on_path[key] or (reached_in[key] and reached_in[key] <= moves) then
      return false
    end
    local total = moves + math.max(0, problem:estimate(state))
    if total > limit then
      next_limit = math.min(next_limit, total)
      return false
    end
    if notes < MOST_NOTES then
      reached_in[key], notes = moves, notes + 1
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
    reached_in, notes = {}, 0
  end
  return nil
end)
