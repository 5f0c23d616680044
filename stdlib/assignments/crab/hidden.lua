local CrabCritter = student.class("CrabCritter")

check("works on any beach", { points = 2, rounds = 15 }, function()
  local world = World({ rows = 3, cols = 4 })
  world:add(CrabCritter()):set_direction(45 * math.random(0, 7))
  for _, class in ipairs({ Rock, Rock, Flower, Flower, Flower, Actor }) do
    world:add(class())
  end
  compare.chances(world)

  local pool = World({ rows = 2, cols = 2 })
  pool:add(CrabCritter()):set_direction(45 * math.random(0, 7))
  pool:add(Critter())
  pool:add(Rock())
  compare.chances(pool)
end)
