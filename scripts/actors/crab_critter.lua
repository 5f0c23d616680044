-- A CrabCritter eats what is in front of it and walks sideways. When it cannot, it turns.
local CrabCritter = Critter:extend("CrabCritter")
CrabCritter.look = "crab"
CrabCritter.sign = "K"

function CrabCritter:init(color)
  Critter.init(self, color or Color.RED)
end

function CrabCritter:get_actors()
  local world = self:world()
  local actors = {}
  for _, turn in ipairs({ Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT }) do
    local place = self:location():adjacent(self:direction() + turn)
    if world:is_valid(place) and world:get(place) ~= nil then
      table.insert(actors, world:get(place))
    end
  end
  return actors
end

function CrabCritter:get_move_locations()
  local places = {}
  for _, turn in ipairs({ Location.LEFT, Location.RIGHT }) do
    local place = self:location():adjacent(self:direction() + turn)
    if self:is_free(place) then
      table.insert(places, place)
    end
  end
  return places
end

-- A critter with nowhere to go is given its own place.
function CrabCritter:make_move(place)
  if place ~= self:location() then
    Critter.make_move(self, place)
  elseif self:world():random() < 0.5 then
    self:set_direction(self:direction() + Location.LEFT)
  else
    self:set_direction(self:direction() + Location.RIGHT)
  end
end

function CrabCritter:is_free(place)
  return self:world():is_valid(place) and self:world():get(place) == nil
end
