local Sandpile = World:extend("Sandpile")

function Sandpile:init(settings)
  World.init(self, settings)
  self:layer("sand", { color = "orange" })
  self.lost = 0
end

function Sandpile:act()
  local sand = self:layer("sand")
  local before = sand:sum()
  sand:update(function(grains, place)
    if grains >= 4 then
      grains = grains - 4
    end
    for _, direction in ipairs({ Location.NORTH, Location.EAST, Location.SOUTH, Location.WEST }) do
      local beside = place:adjacent(direction)
      if self:is_valid(beside) and sand:get(beside) >= 4 then
        grains = grains + 1
      end
    end
    return grains
  end)
  self.lost = self.lost + before - sand:sum()
  self:plot("grains", sand:sum())
end

function Sandpile:on_key(key)
  if key == "space" then
    self:layer("sand"):add(math.floor(self:rows() / 2), math.floor(self:cols() / 2), 1)
  end
end
