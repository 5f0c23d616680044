-- A CircleBug is a BoxBug with gentler corners, so it draws an octagon.
local CircleBug = BoxBug:extend("CircleBug")

function CircleBug:turn_corner()
  self:turn()
end
