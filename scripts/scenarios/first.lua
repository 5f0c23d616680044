-- A scenario builds a world. Try it with  :load first
scenario("first", function()
  local world = World({ rows = 10, cols = 10 })
  world:add(Bug(), 7, 2)
  world:add(Rock(), 3, 2)
  return world
end)
