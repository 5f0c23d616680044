scenario("try", function()
  local world = World({ rows = 12, cols = 12 })
  world:add(DancingBug({ 0, 0, 2, 0, 7 }), 8, 2)
  return world
end)
