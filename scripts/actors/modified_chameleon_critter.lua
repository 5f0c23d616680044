-- A ModifiedChameleonCritter darkens, as a flower does, whenever it has nobody to copy.
local ModifiedChameleonCritter = ChameleonCritter:extend("ModifiedChameleonCritter")

local function darker(channel)
  return math.floor(channel * 95 / 100)
end

function ModifiedChameleonCritter:process_actors(actors)
  if #actors > 0 then
    ChameleonCritter.process_actors(self, actors)
  else
    local red, green, blue = Color.channels(self:color())
    self:set_color(Color.rgb(darker(red), darker(green), darker(blue)))
  end
end
