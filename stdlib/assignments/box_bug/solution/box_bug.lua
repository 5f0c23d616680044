local BoxBug = Bug:extend("BoxBug")

---@param side integer
function BoxBug:init(side)
  Bug.init(self)
  self.side = side
  self.moves = 0
end

function BoxBug:act()
  if self.moves < self.side and self:can_move() then
    self:move()
    self.moves = self.moves + 1
  else
    self:turn()
    self:turn()
    self.moves = 0
  end
end
