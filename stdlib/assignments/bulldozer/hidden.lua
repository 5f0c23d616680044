local Bulldozer = student.class("Bulldozer")

check("works in any quarry", { points = 3, rounds = 20 }, function()
  local world = World({ rows = 7, cols = 7 })
  for _ = 1, 2 do
    world:add(Bulldozer()):set_direction(45 * math.random(0, 7))
    world:add(Flower())
  end
  for _ = 1, 14 do
    world:add(Rock())
  end
  compare.world(world, 10, { trail = false })
end)
