-- A RockHound wanders like any Critter, but it eats rocks and nothing else.
local RockHound = Critter:extend("RockHound")

function RockHound:process_actors(actors)
  for _, other in ipairs(actors) do
    if other:is(Rock) then
      other:remove()
    end
  end
end
