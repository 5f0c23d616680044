-- A ZBug draws a Z from its top left corner, then stops for good.
-- When something is in its way, it waits.
local ZBug = Bug:extend("ZBug")

local STROKES = { Location.EAST, Location.SOUTHWEST, Location.EAST }

function ZBug:init(length)
  Bug.init(self)
  self.length = length or 4
  self.stroke = 1
  self.walked = 0
  self:set_direction(STROKES[1])
end

function ZBug:act()
  if self.walked < self.length then
    if self:can_move() then
      self:move()
      self.walked = self.walked + 1
    end
  elseif self.stroke < #STROKES then
    self.stroke = self.stroke + 1
    self.walked = 0
    self:set_direction(STROKES[self.stroke])
  end
end
