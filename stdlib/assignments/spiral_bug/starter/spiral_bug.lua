local SpiralBug = Bug:extend("SpiralBug")

---@param side integer the length of the first side
function SpiralBug:init(side)
  Bug.init(self)
  -- YOUR CODE HERE
end

function SpiralBug:act()
  -- YOUR CODE HERE
end
