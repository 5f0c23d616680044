local SpiralBug = Bug:extend("SpiralBug")

---@param side integer the length of the first side
function SpiralBug:init(side)
  Bug.init(self)
  self.side = side
  self.moves = 0
end

function SpiralBug:act()
  if self.moves < self.side and self:can_move() then
    self:move()
    self.moves = self.moves + 1
  else
    self:turn()
    self:turn()
    self.moves = 0
    self.side = self.side + 1
  end
end
