-- Monsters. Edit one and save while you play: it behaves the new way on its very next turn.
-- Press P in the game to see the paths that they mean to take.

local function notices(self, map, range)
  local avatar = map:avatar()
  return map:distance(self, avatar) <= range and map:can_see(self, avatar)
end

-- Takes one step along the shortest way to the avatar, if that is not too long.
local function chase(self, map)
  self:follow(map:path(self, map:avatar(), 30))
end

-- A goblin sleeps until it sees you, and gives up some turns after losing sight of you.
local Goblin = monster("goblin", { sign = "g", color = "#7ccf4e", health = 3, attack = 2 })

function Goblin:act(map)
  if notices(self, map, 9) then
    self.anger = 8
  end
  if self.anger and self.anger > 0 then
    self.anger = self.anger - 1
    chase(self, map)
  end
end

-- A bat flutters about, and only half means to bite.
local Bat = monster("bat", { sign = "b", look = "bat", color = "#b48cf0", health = 1 })

function Bat:act(map, rng)
  if not notices(self, map, 12) then
    return
  end
  if rng:chance(0.5) then
    chase(self, map)
  else
    self:follow({ rng:pick(map:neighbors(self)) })
  end
end

-- A slime is hard to beat, but it rests every other turn, so you can outrun it.
local Slime = monster("slime", { sign = "s", look = "slime", color = "#4ed6c0", health = 5, attack = 2 })

function Slime:act(map)
  if notices(self, map, 6) then
    self.resting = not self.resting
    if not self.resting then
      chase(self, map)
    end
  end
end

-- A ghost senses you through walls, but it will not step into brighter lamplight.
local Ghost = monster("ghost", { sign = "G", look = "ghost", color = "#dfe8ff", health = 3, attack = 2 })

function Ghost:act(map)
  local path = map:path(self, map:avatar(), 18)
  if path and map:light(path[1]) <= math.max(0.25, map:light(self)) then
    self:follow(path)
  end
end

local FLOOR_PER_MONSTER = 55
local MOST_MONSTERS = 200
local SAFE_DISTANCE = 10

local function is_crowded(map, spot)
  for _, other in ipairs(map:monsters()) do
    if map:distance(spot, other) < 5 then
      return true
    end
  end
  return false
end

rule("monsters", function(map, rng)
  for _ = 1, math.min(map:count("floor") / FLOOR_PER_MONSTER, MOST_MONSTERS) do
    local spot = map:random_spot(rng, SAFE_DISTANCE)
    if spot and not is_crowded(map, spot) then
      map:add_monster(spot, rng:pick({ "goblin", "goblin", "bat", "bat", "slime", "ghost" }))
    end
  end
end)
