local CircleBug = student.class("CircleBug")

check("works in any world", { points = 3, rounds = 15 }, function()
  local world = World({ rows = math.random(5, 10), cols = math.random(5, 10) })
  for _ = 1, 2 do
    world:add(CircleBug(math.random(0, 4))):set_direction(45 * math.random(0, 7))
    world:add(Rock())
  end
  compare.world(world, 24, { trail = false })
end)
