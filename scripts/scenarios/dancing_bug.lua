-- Three dances. Each number says how often the bug turns before one act.
scenario("dancing_bug", function()
  local world = World({ rows = 12, cols = 16 })
  world:add(DancingBug({ 1, 0 }), 5, 1)
  world:add(DancingBug({ 3, 0, 0, 0 }), 2, 10):set_color("cyan")
  world:add(DancingBug({ 1, 1, 1, 7, 0 }), 9, 9):set_color("orange")
  return world
end)
