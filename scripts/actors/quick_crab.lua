-- A QuickCrab dashes two cells sideways when both are free. If not, it walks like any crab.
local QuickCrab = CrabCritter:extend("QuickCrab")

function QuickCrab:get_move_locations()
  local places = {}
  for _, turn in ipairs({ Location.LEFT, Location.RIGHT }) do
    local direction = self:direction() + turn
    local near = self:location():adjacent(direction)
    local far = near:adjacent(direction)
    if self:is_free(near) and self:is_free(far) then
      table.insert(places, far)
    end
  end
  if #places == 0 then
    return CrabCritter.get_move_locations(self)
  end
  return places
end
