local CircleBug = Bug:extend("CircleBug")

---@param side integer
function CircleBug:init(side)
  Bug.init(self)
  -- YOUR CODE HERE
end

function CircleBug:act()
  -- YOUR CODE HERE
end
