-- Two Jumpers among rocks and flowers. Their rules are in actors/jumper.lua.
scenario("jumper", function()
  local world = World({ rows = 8, cols = 12 })
  world:add(Jumper(), 7, 1)
  local friend = world:add(Jumper(), 5, 3)
  friend:set_color("green")
  friend:set_direction(Location.EAST)

  world:add(Rock(), 6, 1)
  world:add(Rock(), 1, 1)
  world:add(Rock(), 0, 6)
  world:add(Rock(), 5, 7)
  world:add(Rock(), 3, 11)
  world:add(Flower(), 3, 1)
  world:add(Flower("yellow"), 0, 4)
  world:add(Flower("magenta"), 5, 10)
  world:add(Flower("orange"), 2, 8)
  return world
end)
