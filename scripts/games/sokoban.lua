-- Sokoban.  :load sokoban  then  :view  or  :web  and push every crate onto a goal with the arrow keys.
-- It sets no speed, so each key takes one step, and Back undoes a move.
local SokobanGame = World:extend("SokobanGame")

local SokobanCrate = Rock:extend("SokobanCrate")
SokobanCrate.look = "sokoban_crate"
SokobanCrate.sign = "$"

local SokobanPorter = Rock:extend("SokobanPorter")
SokobanPorter.look = "sokoban_porter"
SokobanPorter.sign = "@"

-- # is a wall, @ the porter, $ a crate and . a goal. Add a level of your own!
local LEVELS = {
  { "#######",
    "#     #",
    "# @$ .#",
    "#     #",
    "#######" },
  { "#########",
    "#  #   .#",
    "# $   $ #",
    "#@ #    #",
    "#### .  #",
    "#########" },
  { "#########",
    "#   #   #",
    "# $$  . #",
    "#  $# . #",
    "#@    . #",
    "#########" },
}
local DIRECTIONS = { up = 0, right = 90, down = 180, left = 270 }

function SokobanGame:init()
  self:start_level(1)
end

function SokobanGame:start_level(level)
  local rows = LEVELS[level]
  World.init(self, { rows = #rows, cols = #rows[1] }) -- this also clears away the level before
  local goals = self:layer("goal", { color = "orange" })
  for row = 0, self:rows() - 1 do
    for col = 0, self:cols() - 1 do
      local sign = rows[row + 1]:sub(col + 1, col + 1)
      if sign == "#" then
        self:add(Rock("gray"), row, col):set_look("wall")
      elseif sign == "$" then
        self:add(SokobanCrate(), row, col)
      elseif sign == "@" then
        self.porter = self:add(SokobanPorter(), row, col)
      elseif sign == "." then
        goals:set(row, col, 1)
      end
    end
  end
  self.level = level
  self:show("Level", level .. " of " .. #LEVELS)
end

function SokobanGame:on_key(key)
  if key == "r" then
    self:start_level(self.level)
  elseif DIRECTIONS[key] then
    self:walk(DIRECTIONS[key])
  end
end

function SokobanGame:walk(direction)
  local ahead = self.porter:location():adjacent(direction)
  local found, beyond = self:get(ahead), ahead:adjacent(direction)
  if found and found:is(SokobanCrate) and self:get(beyond) == nil then
    found:move_to(beyond)
    found:set_label(self:layer("goal"):get(beyond) == 1 and "OK" or nil)
  end
  if self:get(ahead) == nil then
    self.porter:move_to(ahead)
  end
end

function SokobanGame:act()
  for _, crate in ipairs(self:actors(SokobanCrate)) do
    if self:layer("goal"):get(crate:location()) == 0 then
      return
    end
  end
  if LEVELS[self.level + 1] then
    self:start_level(self.level + 1)
  else
    self:finish("Every crate is home. Moves: " .. self:steps() + 1)
  end
end

sprite("sokoban_crate", [[
  dddddddd
  ddlllldd
  dldlldld
  dllddlld
  dllddlld
  dldlldld
  ddlllldd
  dddddddd
]], { d = "#8a5a32", l = "#d9a566" })

sprite("sokoban_porter", [[
  ..rrrr..
  ..rrrrr.
  ..ssks..
  ..ssss..
  .bbbbbb.
  .sbbbbs.
  ..b..b..
  .kk..kk.
]], { r = "#e03030", s = "#f5c9a0", b = "#2060e0", k = "#404050" })

scenario("sokoban", function()
  return SokobanGame()
end)
