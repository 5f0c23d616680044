-- At every step the Sun shines on some random cells, and grass grows on those that are empty.
local Sun = Actor:extend("Sun")
Sun.look = "star"
Sun.sign = "S"

Sun.strength = 0.06 -- the share of the world that it shines on. Try 0.01 for a famine.

function Sun:init()
  Actor.init(self, "#ffc800")
end

function Sun:act()
  local world = self:world()
  local rows, cols = world:rows(), world:cols()
  for _ = 1, math.ceil(rows * cols * self.strength) do
    local place = Location(math.floor(world:random() * rows), math.floor(world:random() * cols))
    if world:get(place) == nil then
      world:add(Grass(), place)
    end
  end
end
