-- A Jumper jumps two cells if it can, or else moves one, or else turns.
-- Try  :load jumper  and  :step,  then change something here and save.
local Jumper = Actor:extend("Jumper")
Jumper.look = "frog"
Jumper.sign = "J"

-- A Jumper lands only inside the grid, on an empty cell or a flower.
local function can_land(world, place)
  if not world:is_valid(place) then
    return false
  end
  local other = world:get(place)
  return other == nil or other:is(Flower)
end

function Jumper:act()
  if self:can_jump() then
    self:jump()
  elseif self:can_move() then
    self:move()
  else
    self:turn()
  end
end

-- What stands in the cell between does not matter: the Jumper sails over it.
function Jumper:can_jump()
  local world = self:world()
  return world ~= nil and can_land(world, self:location_ahead(2))
end

function Jumper:jump()
  self:move_to(self:location_ahead(2))
end

function Jumper:can_move()
  local world = self:world()
  return world ~= nil and can_land(world, self:location_ahead(1))
end

function Jumper:move()
  self:move_to(self:location_ahead(1))
end

function Jumper:turn()
  self:set_direction(self:direction() + Location.RIGHT)
end
