-- A SpiralBug is a BoxBug whose side grows at every corner.
local SpiralBug = BoxBug:extend("SpiralBug")

function SpiralBug:turn_corner()
  BoxBug.turn_corner(self)
  self.side = self.side + 1
end
