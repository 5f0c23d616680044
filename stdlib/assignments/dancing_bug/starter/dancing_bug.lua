local DancingBug = Bug:extend("DancingBug")

---@param dance integer[] how many turns to make in each step
function DancingBug:init(dance)
  Bug.init(self)
  -- YOUR CODE HERE
end

function DancingBug:act()
  -- YOUR CODE HERE
end
