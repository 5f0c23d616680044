-- A BlusterCritter counts the critters within two cells of it. While they are fewer than its
-- courage it grows brighter, and otherwise darker. It eats nothing.
local BlusterCritter = Critter:extend("BlusterCritter")

function BlusterCritter:init(courage)
  Critter.init(self)
  self.courage = courage or 2
end

function BlusterCritter:get_actors()
  local world, here = self:world(), self:location()
  local actors = {}
  for row = here.row - 2, here.row + 2 do
    for col = here.col - 2, here.col + 2 do
      local other = world:is_valid(row, col) and world:get(row, col)
      if other and other ~= self then
        table.insert(actors, other)
      end
    end
  end
  return actors
end

function BlusterCritter:process_actors(actors)
  local critters = 0
  for _, other in ipairs(actors) do
    if other:is(Critter) then
      critters = critters + 1
    end
  end
  if critters < self.courage then
    self:brighten(10)
  else
    self:brighten(-10)
  end
end

local function within_range(channel)
  return math.max(0, math.min(255, channel))
end

function BlusterCritter:brighten(amount)
  local red, green, blue = Color.channels(self:color())
  self:set_color(Color.rgb(within_range(red + amount), within_range(green + amount), within_range(blue + amount)))
end
