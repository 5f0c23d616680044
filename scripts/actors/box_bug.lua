-- A BoxBug walks round a square. BoxBug(4) takes four steps along each side.
local BoxBug = Bug:extend("BoxBug")

function BoxBug:init(side)
  Bug.init(self)
  self.side = side or 3
  self.walked = 0
end

function BoxBug:act()
  if self.walked < self.side and self:can_move() then
    self:move()
    self.walked = self.walked + 1
  else
    self:turn_corner()
    self.walked = 0
  end
end

-- One turn is 45 degrees, so a square corner takes two.
function BoxBug:turn_corner()
  self:turn()
  self:turn()
end
