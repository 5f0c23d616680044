-- Karel looks for the flower, and keeps its right hand on the wall.
-- Change a line and save: the world plays again at once.
local Karel = Robot:extend("Karel")

function Karel:run()
  while self:flowers_left() > 0 do
    self:turn_right()
    while not self:can_move() do
      self:turn_left()
    end
    self:move()
  end
  self:dance()
end

function Karel:flowers_left()
  return #self:world():actors(Flower)
end

function Karel:dance()
  for _ = 1, 4 do
    self:turn_left()
  end
end

-- # is a wall, * the flower, and K> is Karel, facing right.
scenario("karel", function()
  return World.parse([[
    K> .  .  #  .  .  .
    #  #  .  #  .  #  .
    .  .  .  .  .  #  .
    .  #  #  #  .  #  .
    .  .  .  #  .  #  *
    K = Karel
  ]])
end)
