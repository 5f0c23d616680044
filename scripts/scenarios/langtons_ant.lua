-- Run it for 220 steps and watch the road appear. Its rule is in actors/langtons_ant.lua.
scenario("langtons_ant", function()
  local world = World({ unbounded = true })
  world:add(LangtonsAnt(), 0, 0)
  return world
end)
