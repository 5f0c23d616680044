local Sandpile = World:extend("Sandpile")

function Sandpile:init(settings)
  World.init(self, settings)
  self:layer("sand", { color = "orange" })
  self.lost = 0
end

function Sandpile:act()
  local sand = self:layer("sand")
  -- YOUR CODE HERE: topple the cells, and count the grains that are lost.
  self:plot("grains", sand:sum())
end

function Sandpile:on_key(key)
  -- YOUR CODE HERE
end
