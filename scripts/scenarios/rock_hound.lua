-- Two RockHounds clear a field of rocks, and leave the flowers alone.
scenario("rock_hound", function()
  local world = World({ rows = 10, cols = 12 })
  for _ = 1, 2 do
    world:add(RockHound())
  end
  for _ = 1, 35 do
    world:add(Rock())
  end
  for _ = 1, 8 do
    world:add(Flower())
  end
  return world
end)
