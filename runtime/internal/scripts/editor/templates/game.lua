-- To play it, choose the scenario my_name and press the arrow keys.
local MyName = World:extend("MyName")

local DIRECTIONS = { up = 0, right = 90, down = 180, left = 270 }

function MyName:init()
  World.init(self, { rows = 8, cols = 12, wrap = true })
  self.player = self:add(Rock("green"), 4, 5)
  self.player:set_look("frog")
  for _ = 1, 5 do
    self:add(Flower("orange"))
  end
  self.score = 0
  self:show("Score", self.score)
end

function MyName:on_key(key)
  if DIRECTIONS[key] then
    self.player:set_direction(DIRECTIONS[key])
    local ahead = self.player:location_ahead()
    if self:get(ahead) then
      self.score = self.score + 1
    end
    self.player:move_to(ahead) -- a flower that was there is removed
  end
end

-- This runs at the end of each step.
function MyName:act()
  self:show("Score", self.score)
  if self:count_actors(Flower) == 0 then
    self:finish("You win!")
  end
end

scenario("my_name", function()
  return MyName()
end)
