local Rosie = Robot:extend("Rosie")

function Rosie:run()
  self:move()
  -- YOUR CODE HERE: write one action on each line.
end
