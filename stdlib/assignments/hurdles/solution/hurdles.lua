local Hurdler = Robot:extend("Hurdler")

function Hurdler:run()
  while self:flowers_left() > 0 do
    if self:can_move() then
      self:move()
      self:drop()
    else
      self:climb()
    end
  end
end

-- Goes up by one cell, and faces right again.
function Hurdler:climb()
  self:turn_left()
  self:move()
  self:turn_right()
end

-- Goes down as far as it can, and faces right again.
function Hurdler:drop()
  self:turn_right()
  while self:can_move() do
    self:move()
  end
  self:turn_left()
end

function Hurdler:flowers_left()
  return #self:world():actors(Flower)
end
