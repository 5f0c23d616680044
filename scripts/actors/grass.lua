-- Like a rock, Grass just stands there, until a rabbit eats it or a fox treads on it.
local Grass = Rock:extend("Grass")
Grass.look = "grass"
Grass.sign = '"'

function Grass:init()
  Rock.init(self, "#48b028")
end
