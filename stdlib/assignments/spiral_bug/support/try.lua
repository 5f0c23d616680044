scenario("try", function()
  local world = World({ unbounded = true })
  world:add(SpiralBug(1), 0, 0)
  return world
end)
