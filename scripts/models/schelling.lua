-- Schelling's model of segregation. People of two groups move house when too few of their
-- neighbours are like them. Nobody minds being outnumbered a little, and yet the town splits.
local Resident = Actor:extend("Resident")
Resident.look = "square"
Resident.paint = "gray" -- each group has its own

Resident.wants = 0.4 -- the share of neighbours that must be of one's own group
slider(Resident, "wants", 0, 1, 0.05)

local BlueResident = Resident:extend("BlueResident")
BlueResident.sign = "o"
BlueResident.paint = "#1f77dc"

local OrangeResident = Resident:extend("OrangeResident")
OrangeResident.sign = "x"
OrangeResident.paint = "#f08c00"

function Resident:init()
  Actor.init(self, self.paint)
end

function Resident:share_alike()
  local world, home = self:world(), self:location()
  local neighbours = world:count_near(home, 1)
  if neighbours == 0 then
    return 1
  end
  return world:count_near(home, 1, { paint = self.paint }) / neighbours
end

function Resident:act()
  if self:share_alike() < self.wants then
    local house = self:world():random_empty()
    if house ~= nil then
      self:move_to(house)
    end
  end
end

local SchellingTown = World:extend("SchellingTown")

function SchellingTown:init()
  -- In row order, those at the top would always choose first.
  World.init(self, { rows = 24, cols = 32, wrap = true, order = "random" })
  for _ = 1, 340 do
    self:add(BlueResident())
    self:add(OrangeResident())
  end
  self:report()
end

function SchellingTown:act()
  self:report()
end

function SchellingTown:report()
  local residents, alike, unhappy = self:actors(Resident), 0, 0
  for _, resident in ipairs(residents) do
    local share = resident:share_alike()
    alike = alike + share
    if share < resident.wants then
      unhappy = unhappy + 1
    end
  end
  self:show("Unhappy", unhappy)
  self:plot("% of neighbours alike", 100 * alike / math.max(#residents, 1))
end

scenario("schelling", function()
  return SchellingTown()
end)
