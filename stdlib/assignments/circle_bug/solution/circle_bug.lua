local CircleBug = Bug:extend("CircleBug")

---@param side integer
function CircleBug:init(side)
  Bug.init(self)
  self.side = side
  self.moves = 0
end

function CircleBug:act()
  if self.moves < self.side and self:can_move() then
    self:move()
    self.moves = self.moves + 1
  else
    self:turn()
    self.moves = 0
  end
end
