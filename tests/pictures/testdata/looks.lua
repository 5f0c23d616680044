-- Every look in a colour that suits it, in the order of the table in docs/gridworld.md.
local ROWS = {
  "actor #0000ff ant #a04010 arrow #ffc800 bug #ff0000 chameleon #00c8c8 crab #ff4000 critter #8030ff frog #10c020 " ..
    "robot #0000ff",
  "ball #ff00a0 flower #ffafaf fox #ff7010 grass #48b028 rabbit #ffffff rock #000000 square #2060e0 star #ffc800",
  "bat #7050a0 ghost #ffffff hero #30a0ff monster #a040d0 slime #40d060 coin #ffc800 heart #ff1030 potion #ff30a0 " ..
    "sword #ffc800 key #ffc800",
  "wall #8a7f74 floor #a0a0b0 water #3377ff door #a06020 door_open #a06020 door_locked #a06020 exit #40e080 " ..
    "lamp #ffc800 lamp_off #ffc800 spikes #ff3030",
}

local looks = World({ rows = #ROWS, cols = 10 })
for row, line in ipairs(ROWS) do
  local col = 0
  for look, color in line:gmatch("(%S+) (%S+)") do
    local class = Actor:extend("Look_" .. look)
    class.look = look
    looks:add(class(color), row - 1, col)
    col = col + 1
  end
end
_G.world = looks
