scenario("try", function()
  local world = World({ rows = 8, cols = 12 })
  world:add(ZBug(4), 1, 1)
  world:add(ZBug(2), 2, 8):set_color("orange")
  return world
end)
