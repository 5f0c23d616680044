scenario("try", function()
  local world = World({ rows = 7, cols = 9 })
  for _, color in ipairs({ "red", "orange", "yellow", "green", "cyan", "magenta" }) do
    world:add(Rock(color))
    world:add(Rock(color))
  end
  world:add(Chameleon())
  world:add(Chameleon())
  return world
end)
