-- Langton's ant turns right on bare ground and paints it, and turns left on paint and wipes it off.
-- That is all, yet after 10,000 moves of chaos it suddenly builds a road.
local LangtonsAnt = Actor:extend("LangtonsAnt")
LangtonsAnt.look = "ant"
LangtonsAnt.sign = "L"

-- A letter for each coat of paint, starting with bare ground: R turns right, L turns left.
-- Try "LLRR", "RLR", "LRRRRRLLR" or "RRLLLRLLLRRR", then save and  :reset
LangtonsAnt.rule = "RL"
LangtonsAnt.moves_per_step = 50 -- set it to 1 to follow each move

local PAINTS = { "#2060e0", "#ffb000", "#e02070", "#10b080", "#8040e0", "#ff6020", "#20c0e0" }

function LangtonsAnt:init()
  Actor.init(self, "red")
  self.coats = 0 -- a cell holds only one actor, so the ant remembers the paint under its feet
end

function LangtonsAnt:act()
  for _ = 1, self.moves_per_step do
    self:crawl()
  end
end

function LangtonsAnt:crawl()
  local world, here = self:world(), self:location()
  if self.rule:sub(self.coats + 1, self.coats + 1) == "R" then
    self:set_direction(self:direction() + Location.RIGHT)
  else
    self:set_direction(self:direction() + Location.LEFT)
  end

  local ahead = self:location_ahead()
  if not world:is_valid(ahead) then
    return
  end
  local found = world:get(ahead)
  if found ~= nil and not found:is(Tile) then
    return
  end

  local coats = (self.coats + 1) % #self.rule -- after the last coat comes bare ground again
  self.coats = 0
  if found ~= nil then
    self.coats = found.coats or 1
  end
  self:move_to(ahead)
  if coats > 0 then
    local tile = world:add(Tile(PAINTS[(coats - 1) % #PAINTS + 1]), here)
    tile.coats = coats
  end
end
