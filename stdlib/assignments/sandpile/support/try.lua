scenario("try", function()
  local world = Sandpile({ rows = 21, cols = 21 })
  world:layer("sand"):fill(2)
  world:layer("sand"):set(10, 10, 200)
  return world
end)
