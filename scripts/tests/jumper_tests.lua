-- The Jumper's design questions, as tests. Run them with  :test  or  terrarium test.
-- They also run at every save, so you see at once when a change breaks a rule.

-- Makes a world of one row, and returns it with its first Jumper.
local function row_of(drawing)
  local world = World.parse(drawing .. "\nJ = Jumper")
  return world, world:actors(Jumper)[1]
end

test("a Jumper moves up to a rock, and then jumps over it", function()
  local world, jumper = row_of("J> . # . .")
  world:step()
  expect.equal(jumper:location(), Location(0, 1))
  world:step()
  expect.equal(jumper:location(), Location(0, 3))
end)

test("a Jumper lands on a flower, and the flower is gone", function()
  local world, jumper = row_of("J> . * . .")
  local flower = world:get(0, 2)
  world:step()
  expect.equal(jumper:location(), Location(0, 2))
  expect.equal(flower:world(), nil, "the flower's world")
end)

test("near the edge a Jumper moves one cell", function()
  local world, jumper = row_of(". J> .")
  world:step()
  expect.equal(jumper:location(), Location(0, 2))
end)

test("facing the edge a Jumper turns right", function()
  local world, jumper = row_of(". . J>")
  world:step()
  expect.equal(jumper:location(), Location(0, 2))
  expect.equal(jumper:direction(), Location.SOUTH)
end)

test("a Jumper does not land on another actor", function()
  local world, jumper = row_of("J> . A . .")
  local other = world:get(0, 2)
  world:step()
  expect.equal(jumper:location(), Location(0, 1))
  expect.equal(other:location(), Location(0, 2))
end)

test("two Jumpers that meet both stay in the world", function()
  local world = row_of("J> . . . J<")
  world:step(5)
  expect.equal(#world:actors(Jumper), 2, "the number of Jumpers")
end)

test("a Jumper leaves what it jumps over unharmed", function()
  local world, jumper = row_of("J> * . . .")
  local flower = world:get(0, 1)
  world:step()
  expect.equal(jumper:location(), Location(0, 2))
  expect.that(flower:world() == world, "the flower should still be there")
end)
