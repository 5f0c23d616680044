scenario("try", function()
  local world = World({ rows = 12, cols = 12 })
  world:add(CircleBug(3), 7, 1)
  world:add(CircleBug(1), 6, 4):set_color("orange")
  return world
end)
