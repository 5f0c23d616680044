local BoxBug = student.class("BoxBug")

check("works in any world", { points = 3, rounds = 15 }, function()
  local world = World({ rows = math.random(4, 9), cols = math.random(4, 9) })
  for _ = 1, 2 do
    world:add(BoxBug(math.random(0, 6))):set_direction(45 * math.random(0, 7))
    world:add(Rock())
    world:add(Flower())
  end
  compare.world(world, 20, { trail = false })
end)
