-- The big Z gets finished. The small one waits until you type  world:remove(3, 10)
scenario("z_bug", function()
  local world = World({ rows = 8, cols = 14 })
  world:add(ZBug(5), 1, 1)
  world:add(ZBug(3), 2, 8):set_color("orange")
  world:add(Rock(), 3, 10)
  return world
end)
