-- A ChameleonKid copies only what is straight ahead of it or straight behind it.
local ChameleonKid = ModifiedChameleonCritter:extend("ChameleonKid")

function ChameleonKid:get_actors()
  local world = self:world()
  local actors = {}
  for _, turn in ipairs({ Location.AHEAD, Location.HALF_CIRCLE }) do
    local place = self:location():adjacent(self:direction() + turn)
    if world:is_valid(place) and world:get(place) ~= nil then
      table.insert(actors, world:get(place))
    end
  end
  return actors
end
