-- Two CircleBugs draw octagons, one inside the other.
scenario("circle_bug", function()
  local world = World({ rows = 12, cols = 12 })
  world:add(CircleBug(3), 7, 1)
  world:add(CircleBug(1), 6, 4):set_color("cyan")
  return world
end)
