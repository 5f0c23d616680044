-- Many rabbits feed many foxes. Then the rabbits run short, the foxes starve, and it starts again.
-- The numbers to play with are in actors/fox.lua, rabbit.lua and sun.lua.
scenario("foxes_and_rabbits", function()
  local world = World({ rows = 24, cols = 36 })
  world:add(Sun(), 0, 0)
  for _ = 1, 200 do
    world:add(Grass())
  end
  for _ = 1, 70 do
    world:add(Rabbit())
  end
  for _ = 1, 12 do
    world:add(Fox())
  end
  return world
end)
