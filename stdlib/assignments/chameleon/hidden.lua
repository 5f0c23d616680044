local Chameleon = student.class("Chameleon")

check("works in any world", { points = 3, rounds = 10 }, function()
  local world = World({ rows = 3, cols = 4 })
  local chameleon = world:add(Chameleon())
  chameleon:set_direction(45 * math.random(0, 7))
  chameleon:set_color("purple")
  for _, color in ipairs({ "orange", "green", "cyan" }) do
    world:add(Rock(color))
    world:add(Flower(color))
  end
  compare.chances(world, { colors = true })
end)
