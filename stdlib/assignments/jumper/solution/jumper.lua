local Jumper = Actor:extend("Jumper")
Jumper.look = "frog"

---@param place Location
---@return boolean
function Jumper:can_land(place)
  if not self:world():is_valid(place) then
    return false
  end
  local other = self:world():get(place)
  return other == nil or other:is(Flower)
end

function Jumper:act()
  local near = self:location():adjacent(self:direction())
  local far = near:adjacent(self:direction())
  if self:can_land(far) then
    self:move_to(far)
  elseif self:can_land(near) then
    self:move_to(near)
  else
    self:set_direction(self:direction() + Location.RIGHT)
  end
end
