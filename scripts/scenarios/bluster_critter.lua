-- BlusterCritters of growing courage. The timid ones darken in a crowd.
scenario("bluster_critter", function()
  local world = World({ rows = 9, cols = 11 })
  for courage = 1, 10 do
    world:add(BlusterCritter(courage))
  end
  return world
end)
