local ZBug = Bug:extend("ZBug")

---@param length integer the moves in each stroke
function ZBug:init(length)
  Bug.init(self)
  -- YOUR CODE HERE
end

function ZBug:act()
  -- YOUR CODE HERE
end
