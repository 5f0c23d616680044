local Hurdler = Robot:extend("Hurdler")

function Hurdler:run()
  -- YOUR CODE HERE: while there are flowers left, move on or get over a hurdle.
end

function Hurdler:flowers_left()
  return #self:world():actors(Flower)
end
