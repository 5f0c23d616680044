-- A ChameleonCritter eats nothing. It takes the colour of a neighbour, and faces the way it moves.
local ChameleonCritter = Critter:extend("ChameleonCritter")
ChameleonCritter.look = "chameleon"
ChameleonCritter.sign = "H"

function ChameleonCritter:process_actors(actors)
  if #actors > 0 then
    local other = actors[math.floor(self:world():random() * #actors) + 1]
    self:set_color(other:color())
  end
end

function ChameleonCritter:make_move(place)
  self:set_direction(self:location():direction_toward(place))
  Critter.make_move(self, place)
end
