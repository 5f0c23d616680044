local DancingBug = student.class("DancingBug")

check("works in any world", { points = 2, rounds = 15 }, function()
  local world = World({ rows = 6, cols = 6 })
  for _ = 1, 2 do
    local dance = {}
    for position = 1, math.random(0, 5) do
      dance[position] = math.random(0, 9)
    end
    world:add(DancingBug(dance)):set_direction(45 * math.random(0, 7))
    world:add(Rock())
  end
  compare.world(world, 15, { trail = false })
end)
