-- To see it, choose the scenario my_name.
-- After a change, save and press Reset.
scenario("my_name", function()
  local world = World({ rows = 8, cols = 12 })
  world:add(Bug(), 4, 3) -- row 4, column 3, counted from 0
  world:add(Rock(), 1, 3)
  world:add(Flower("yellow"), 5, 8)
  return world
end)
