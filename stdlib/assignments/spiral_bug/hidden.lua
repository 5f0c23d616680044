local SpiralBug = student.class("SpiralBug")

check("works in any world", { points = 2, rounds = 15 }, function()
  local world = World({ rows = 12, cols = 12 })
  for _ = 1, 2 do
    world:add(SpiralBug(math.random(0, 3))):set_direction(90 * math.random(0, 3))
    world:add(Rock())
    world:add(Rock())
  end
  compare.world(world, 25, { trail = false })
end)
