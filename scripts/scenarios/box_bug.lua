-- Two BoxBugs draw squares. The number is the length of a side.
scenario("box_bug", function()
  local world = World({ rows = 10, cols = 12 })
  world:add(BoxBug(6), 8, 1):set_color("orange")
  world:add(BoxBug(3), 5, 8)
  return world
end)
