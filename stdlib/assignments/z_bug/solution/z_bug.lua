local ZBug = Bug:extend("ZBug")

---@param length integer the moves in each stroke
function ZBug:init(length)
  Bug.init(self)
  self:set_direction(Location.EAST)
  self.length = length
  self.stroke = 1
  self.moves = 0
end

function ZBug:begin_stroke(direction)
  self:set_direction(direction)
  self.stroke = self.stroke + 1
  self.moves = 0
end

function ZBug:act()
  if self.moves < self.length then
    if self:can_move() then
      self:move()
      self.moves = self.moves + 1
    end
  elseif self.stroke == 1 then
    self:begin_stroke(Location.SOUTHWEST)
  elseif self.stroke == 2 then
    self:begin_stroke(Location.EAST)
  end
end
