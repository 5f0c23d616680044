scenario("try", function()
  local world = World({ rows = 7, cols = 9 })
  world:add(CrabCritter(), 4, 4):set_color("red")
  for _ = 1, 6 do
    world:add(Rock())
    world:add(Flower())
    world:add(Flower("yellow"))
  end
  return world
end)
