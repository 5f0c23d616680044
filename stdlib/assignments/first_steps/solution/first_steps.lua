local Rosie = Robot:extend("Rosie")

function Rosie:run()
  self:move()
  self:move()
  for _ = 1, 4 do
    self:turn_left()
    self:move()
    self:turn_right()
    self:move()
  end

  -- Home along the top, and down the left side.
  self:turn_left()
  self:turn_left()
  for _ = 1, 6 do
    self:move()
  end
  self:turn_left()
  for _ = 1, 4 do
    self:move()
  end
end
