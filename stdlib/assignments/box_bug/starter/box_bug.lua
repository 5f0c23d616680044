local BoxBug = Bug:extend("BoxBug")

---Runs once, when the bug is made.
---@param side integer
function BoxBug:init(side)
  Bug.init(self)
  self.side = side
  -- YOUR CODE HERE: what else must the bug remember?
end

---Runs once in every step.
function BoxBug:act()
  -- YOUR CODE HERE
end
