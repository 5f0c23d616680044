-- A locked exit far from the start, and its key far from both.
-- A spot never blocks a way, so the key can always be fetched before the exit is opened.

rule("exit", function(map)
  local start = map:avatar()
  local exit = start and map:farthest_spot(start)
  if not start or not exit then
    return -- there is no room for one
  end
  map:set(exit, "locked exit")

  local key = map:farthest_spot(start, exit)
  if key then
    map:set(key, "key")
  else
    map:set(exit, "exit")
  end
end)
