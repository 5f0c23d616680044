local MazeBug = student.class("MazeBug")

-- A maze of rows by cols junctions, with loops where extra walls are knocked out. It has no outer wall.
local function maze(rows, cols, loops, exit_color)
  local world = World({ rows = 2 * rows - 1, cols = 2 * cols - 1 })
  while #world:actors() < world:rows() * world:cols() do
    world:add(Rock())
  end
  local function dig(here)
    world:remove(here)
    local first = math.random(4)
    for turn = first, first + 3 do
      local wall = here:adjacent(90 * turn)
      local beyond = wall:adjacent(90 * turn)
      if world:is_valid(beyond) and world:get(beyond) then
        world:remove(wall)
        dig(beyond)
      end
    end
  end
  dig(Location(2 * math.random(0, rows - 1), 2 * math.random(0, cols - 1)))
  for _ = 1, loops do
    world:remove(math.random(0, world:rows() - 1), 2 * math.random(0, cols - 2) + 1)
  end
  local walls = world:actors(Rock)
  walls[#walls]:set_color(exit_color or "red")
  world:add(MazeBug(), 0, 0)
  return world
end

local function is_beside(a, b)
  return math.abs(a.row - b.row) + math.abs(a.col - b.col) == 1
end

local function is_beside_exit(world, place)
  for _, other in ipairs(world:neighbors(place)) do
    if other:is(Rock) and other:color() == Color.RED and is_beside(place, other:location()) then
      return true
    end
  end
  return false
end

local function open_cells(world)
  return world:rows() * world:cols() - #world:actors(Rock)
end

-- Runs a maze, checks the rules of walking, and then hands over to more(bug, path, moves, first).
local function walk(world, more)
  local steps = 2 * world:rows() * world:cols()
  expect.world(world, steps, { fields = { "steps", "arrived" } }, function(last, path, first)
    expect.that(#path == steps + 1, "The MazeBug walked off the grid.")
    expect.that(#last:actors(Rock) == #first:actors(Rock), "The MazeBug destroyed a rock.")
    local moves = 0
    for step = 1, steps do
      local from, to = path[step], path[step + 1]
      if from ~= to then
        moves = moves + 1
        if not is_beside(from, to) then
          expect.that(false, "It went from " .. from .. " to " .. to .. ", which is not one cell straight on.")
        end
        expect.that(not is_beside_exit(first, from), "It stood beside the exit, and walked on.")
      end
    end
    expect.that(moves <= 2 * open_cells(first), "It made more than two moves for each open cell.")
    more(last:get(path[#path]), path, moves, first)
  end)
end

local function arrives(_, path, _, first)
  expect.that(is_beside_exit(first, path[#path]), "It had time to try every cell, but it is not beside the exit.")
end

local function drawn(map)
  walk(World.parse(map .. "\nM = MazeBug"), arrives)
end

check("follows a corridor", { points = 1, hint = "Stop when the red rock is beside you." }, function()
  drawn("M . . X")
  drawn("X\n.\n.\nM")
end)

check("turns corners", {
  points = 1,
  hint = "Look north, east, south and west for a free cell that you have not visited, and walk there.",
}, function()
  drawn("M . .\n# # .\nX . .")
  drawn("X # M\n. # .\n. . .")
end)

check("backs out of dead ends", {
  points = 3, rounds = 12,
  hint = "Push each cell on a stack as you leave it for a new one. At a dead end, pop a cell and walk there.",
}, function(round)
  walk(maze(3, 3 + round % 3, 0), arrives)
end)

check("is not fooled by loops", {
  points = 2, rounds = 8,
  hint = "Mark every cell that you stand on as visited, and never go forward into a marked one.",
}, function(round)
  if round == 1 then
    drawn("M . . . .\n. . . . .\n. . X . .\n. . . . .\n. . . . .") -- no wall leads to this exit
  end
  walk(maze(4, 4, 5), arrives)
end)

check("counts its steps and knows that it has arrived", {
  points = 1, rounds = 6,
  hint = "Add 1 to self.steps at every move, backing up too, and only at a move.",
}, function()
  walk(maze(3, 4, 1), function(bug, _, moves)
    expect.equal(bug.arrived, true, "Its field arrived")
    expect.equal(bug.steps, moves, "Its field steps")
  end)
end)

check("explores a maze that has no exit", {
  points = 1, rounds = 4,
  hint = "In the end the stack is empty, and table.remove gives nil. Then there is nothing left to do.",
}, function()
  walk(maze(3, 3, 0, "black"), function(bug, path, _, first)
    local visited = {}
    for _, place in ipairs(path) do
      visited[place] = true
    end
    for _, place in ipairs(path) do
      for _, other in ipairs(first:empty_adjacent(place)) do
        expect.that(visited[other] or not is_beside(place, other), "It never visited " .. other .. ".")
      end
    end
    expect.equal(bug.arrived, false, "Its field arrived")
  end)
end)

return { MazeBug = MazeBug, maze = maze, walk = walk, arrives = arrives }
