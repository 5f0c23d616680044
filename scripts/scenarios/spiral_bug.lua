-- A SpiralBug in a world with no edges.
scenario("spiral_bug", function()
  local world = World({ unbounded = true })
  world:add(SpiralBug(1), 0, 0):set_color("magenta")
  return world
end)
