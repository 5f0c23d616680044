local Jumper = student.class("Jumper")

local function crowd(jumpers, others)
  local world = World({ rows = math.random(4, 7), cols = math.random(4, 7) })
  for _ = 1, jumpers do
    world:add(Jumper()):set_direction(45 * math.random(0, 7))
  end
  for _ = 1, others do
    local kinds = { Rock, Rock, Flower, Flower, Bug, Actor }
    world:add(kinds[math.random(#kinds)]())
  end
  return world
end

check("finds its way in busy worlds", { points = 4, rounds = 12 }, function()
  compare.world(crowd(1, 9), 8, { trail = false })
end)

check("shares a world with other Jumpers", { points = 2, rounds = 6 }, function()
  compare.world(crowd(5, 2), 6, { trail = false })
end)
