scenario("try", function()
  local world = World({ rows = 10, cols = 12 })
  world:add(BoxBug(3), 5, 1)
  world:add(BoxBug(5), 8, 6):set_color("orange")
  world:add(Rock(), 4, 6)
  return world
end)
