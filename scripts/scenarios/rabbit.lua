-- With no foxes, two rabbits fill the meadow, until there is too little grass to go round.
scenario("rabbit", function()
  local world = World({ rows = 12, cols = 18 })
  world:add(Sun(), 0, 0)
  for _ = 1, 120 do
    world:add(Grass())
  end
  for _ = 1, 2 do
    world:add(Rabbit())
  end
  return world
end)
