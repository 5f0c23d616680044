-- A KingCrab shoves whatever is in front of it one cell away. What cannot go is removed.
local KingCrab = CrabCritter:extend("KingCrab")

function KingCrab:process_actors(actors)
  for _, other in ipairs(actors) do
    local away = self:location():direction_toward(other:location())
    local place = other:location():adjacent(away)
    if self:is_free(place) then
      other:move_to(place)
    else
      other:remove()
    end
  end
end
