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

  -- A Critter would make a crowd's run depend on chance, so it stands where it cannot move.
  local corridor = World({ rows = 1, cols = 3 })
  corridor:add(Jumper(), 0, 0):set_direction(Location.EAST)
  corridor:add(Rock(), 0, 1)
  corridor:add(Critter(), 0, 2)
  compare.world(corridor, 1, { trail = false })
end)

check("shares a world with other Jumpers", { points = 2, rounds = 6 }, function()
  compare.world(crowd(5, 2), 6, { trail = false })
end)
