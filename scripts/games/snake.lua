-- Snake.  :load snake  then  :view  or  :web  and steer with the arrow keys.
-- Lose, change a rule, save, and type  :replay  to see the same keys played under the new rule.
local SnakeGame = World:extend("SnakeGame")
SnakeGame.growth = 2 -- cells for each apple

local SnakePart = Rock:extend("SnakePart") -- like a rock, it does nothing by itself
SnakePart.look = "square"
SnakePart.sign = "o"

local SnakeFood = Rock:extend("SnakeFood")
SnakeFood.look = "snake_food"
SnakeFood.sign = "@"

local DIRECTIONS = { up = 0, right = 90, down = 180, left = 270, w = 0, d = 90, s = 180, a = 270 }

function SnakeGame:init()
  World.init(self, { rows = 14, cols = 20 })
  self:set_speed(6)
  self.head = self:add(SnakePart("#2e9e44"), 7, 3)
  self.head:set_look("snake_head")
  self.head:set_direction(DIRECTIONS.right)
  self.body = {} -- from the neck to the tail
  self.turns = {} -- two quick keys are two turns, one in each step
  self.apples, self.length = 0, 3
  self:add(SnakeFood(), 7, 12)
  self:show("Apples", self.apples)
end

function SnakeGame:on_key(key)
  local last, wanted = self.turns[#self.turns] or self.head:direction(), DIRECTIONS[key]
  if wanted and (wanted - last) % 180 ~= 0 then -- neither straight on nor straight back
    table.insert(self.turns, wanted)
  end
end

function SnakeGame:act()
  self.head:set_direction(table.remove(self.turns, 1) or self.head:direction())
  if #self.body >= self.length then
    table.remove(self.body):remove() -- the tail moves on first, so the head may follow it closely
  end
  local neck, ahead = self.head:location(), self.head:location_ahead()
  if not self:is_valid(ahead) then
    return self:finish("You hit the wall. Apples: " .. self.apples)
  end
  local found = self:get(ahead)
  if found and found:is(SnakePart) then
    return self:finish("You bit yourself. Apples: " .. self.apples)
  end
  self.head:move_to(ahead)
  table.insert(self.body, 1, self:add(SnakePart("#2e9e44"), neck))
  if found then
    self:eat()
  end
end

function SnakeGame:eat()
  self.apples, self.length = self.apples + 1, self.length + self.growth
  self:show("Apples", self.apples)
  self:set_speed(math.min(6 + self.apples / 3, 15))
  local place = self:random_empty()
  if place then
    self:add(SnakeFood(), place)
  else
    self:finish("The snake fills the world. You win!")
  end
end

sprite("snake_head", [[
  ...rr...
  ..gggg..
  .gggggg.
  gwkggkwg
  gwwggwwg
  gggggggg
  gggggggg
  .gggggg.
]], { g = "#1f7a33", w = "white", k = "black", r = "#e03030" })

sprite("snake_food", [[
  ....bll.
  ....b...
  .rrrrrr.
  rrwrrrrr
  rrrrrrrr
  rrrrrrrr
  .rrrrrr.
  ..r..r..
]], { r = "#e03030", w = "#ffc0c0", b = "brown", l = "#2e9e44" })

scenario("snake", function()
  return SnakeGame()
end)
