local heap = require("heap")

-- A* for puzzles whose states are texts or Locations. It returns the fewest moves (nil if there is no
-- path) and the states that it expanded, or gives up after that many. With to_the_end it also expands
-- all that tie with the goal, so that no order of ties can need more.
local function measure(rules, most, to_the_end)
  local frontier, moves_to, expanded, fewest = heap.new(), { [rules.start] = 0 }, 0, nil
  frontier:push({ rules.start, 0 }, 0)
  while not frontier:is_empty() and expanded <= most do
    local entry, sum = frontier:pop()
    local state, moves = entry[1], entry[2]
    if fewest and (sum > fewest or not to_the_end) then
      break
    elseif rules.solved(state) then
      fewest = fewest or moves
    elseif moves == moves_to[state] then
      expanded = expanded + 1
      for _, neighbor in ipairs(rules.moves(state)) do
        if moves + 1 < (moves_to[neighbor] or math.huge) then
          moves_to[neighbor] = moves + 1
          frontier:push({ neighbor, moves + 1 }, moves + 1 + rules.estimate(neighbor))
        end
      end
    end
  end
  return fewest, expanded
end

-- Gives a searcher numbered tables in place of the states. It cannot then work out moves for itself, uncounted.
local function disguised(rules)
  local states, numbers = {}, {}
  local function mask(state)
    if not numbers[state] then
      table.insert(states, state)
      numbers[state] = #states
    end
    return { numbers[state] }
  end
  return {
    start = mask(rules.start),
    moves = function(masked)
      local moves = {}
      for i, neighbor in ipairs(rules.moves(states[masked[1]])) do
        moves[i] = mask(neighbor)
      end
      return moves
    end,
    solved = function(masked) return rules.solved(states[masked[1]]) end,
    estimate = function(masked) return rules.estimate(states[masked[1]]) end,
  }
end

local function solve(rules, about, as_given)
  local fewest, needed = measure(rules, math.huge, true)
  local path, expanded = student.search("my_a_star", as_given or rules, about)
  if fewest == nil then
    expect.equal(path, nil, "The path")
  else
    expect.that(path, "But there is a path.")
    expect.that(#path - 1 == fewest, "That path has " .. #path - 1 .. " moves, and the shortest " .. fewest .. ".")
  end
  local most = needed + math.ceil(needed / 4)
  expect.that(expanded <= most, "It should expand at most " .. most .. ".")
end

-- A puzzle from one-way roads such as "A>B", that lead from A to Z, and estimates such as "B=2".
local function roads(text, estimates)
  solve({
    start = "A",
    moves = function(town)
      local moves = {}
      for there in text:gmatch(town .. ">(%u)") do
        table.insert(moves, there)
      end
      return moves
    end,
    solved = function(town) return town == "Z" end,
    estimate = function(town) return tonumber(estimates:match(town .. "=(%d+)")) or 0 end,
  }, "Go from A to Z along these one-way roads: " .. text .. "\nThe estimates are " .. estimates .. ", and else 0.")
end

local function field(size, rocks)
  local world = World({ rows = size, cols = size })
  for _ = 1, rocks do
    world:add(Rock())
  end
  local start, goal = Location(math.random(size) - 1, 1), Location(math.random(size) - 1, size - 2)
  world:remove(start)
  world:remove(goal)
  solve({
    start = start,
    moves = function(place)
      local moves = {}
      for direction = 0, 270, 90 do
        local ahead = place:adjacent(direction)
        if world:is_valid(ahead) and not world:get(ahead) then
          table.insert(moves, ahead)
        end
      end
      return moves
    end,
    solved = function(place) return place == goal end,
    estimate = function(place) return math.abs(place.row - goal.row) + math.abs(place.col - goal.col) end,
  }, "Walk from " .. start .. " to " .. goal .. ".\n" .. tostring(world))
end

-- Here a sliding puzzle's state is a text with a letter for each tile: A for 1, and @ for the gap.
local function as_list(state)
  local tiles = { state:byte(1, -1) }
  for i = 1, #tiles do
    tiles[i] = tiles[i] - 64
  end
  return tiles
end

local function slides(state, width)
  local gap, moves = state:find("@"), {}
  local col = (gap - 1) % width
  for _, from in ipairs({ gap - width, gap + width, col > 0 and gap - 1 or 0, col < width - 1 and gap + 1 or 0 }) do
    if from >= 1 and from <= #state then
      local tile = state:sub(from, from)
      table.insert(moves, (state:gsub("[@" .. tile .. "]", { ["@"] = tile, [tile] = "@" })))
    end
  end
  return moves
end

local function distances(state, goal, width)
  local total = 0
  for at, tile in state:gmatch("()(%u)") do
    local from, to = at - 1, goal:find(tile) - 1
    total = total + math.abs(from % width - to % width) + math.abs(math.floor(from / width) - math.floor(to / width))
  end
  return total
end

-- A puzzle with a goal in any order, which has been shuffled by that many moves.
local function sliding(rows, width, shuffles)
  local tiles = {}
  for tile = 0, rows * width - 1 do
    table.insert(tiles, math.random(#tiles + 1), string.char(64 + tile))
  end
  local goal = table.concat(tiles)
  local start, before = goal, nil
  while shuffles > 0 do
    local moves = slides(start, width)
    local after = moves[math.random(#moves)]
    if after ~= before then
      start, before, shuffles = after, start, shuffles - 1
    end
  end
  return {
    start = start,
    moves = function(state) return slides(state, width) end,
    solved = function(state) return state == goal end,
    estimate = function(state) return distances(state, goal, width) end,
  }, goal
end

local function solve_sliding(rows, width, shuffles)
  local rules = sliding(rows, width, shuffles)
  solve(rules, "This is a sliding puzzle in disguise: each state is a table that holds a number.", disguised(rules))
end

local function guess(state, goal, width)
  local number = student.call("estimate", as_list(state), as_list(goal), width)
  expect.that(type(number) == "number" and number >= 0, "An estimate is a number, and never below 0.")
  return number
end

-- Has our A* solve a puzzle with the student's estimate. It may expand `slack` times as many states as with `fair`.
local function guide(rows, width, shuffles, fair, slack)
  local rules, goal = sliding(rows, width, shuffles)
  rules.estimate = function(state) return fair(state, goal, width) end
  local fewest, needed = measure(rules, math.huge, true)
  local most = math.ceil(slack * needed)
  rules.estimate = function(state) return guess(state, goal, width) end
  local found = measure(rules, most)
  local number = rules.estimate(rules.start)
  expect.that(number <= fewest, "That is too high: those tiles can be solved in " .. fewest .. ".")
  expect.that(found, "With your estimate, A* expands more than " .. most .. " states to solve those tiles.")
  expect.that(found == fewest, "A* misses the shortest path, so your estimate is too high somewhere on the way.")
end

local function misplaced(state, goal)
  local count = 0
  for at, tile in state:gmatch("()(%u)") do
    count = count + (goal:sub(at, at) == tile and 0 or 1)
  end
  return count
end

check("the searcher finds a shortest path", {
  points = 2,
  hint = "A state's priority is the moves that led to it plus its estimate. Either one alone is not A*.",
}, function()
  roads("A>B B>Z", "A=2 B=1")
  roads("A>Z", "A=1")
  roads("A>B B>C C>D D>Z A>E E>F F>Z", "B=1 C=1 D=1 E=2 F=1")
  roads("A>B B>C C>A", "B=1")
end)

check("the searcher takes a better way to a state that it has seen", {
  points = 2,
  hint = "Keep the fewest moves to each state, and replace them if you do better. Test for the goal when you pop.",
}, function()
  roads("A>B A>E B>C C>D E>D D>F F>G G>Z", "E=3 D=2 F=2 G=1 B=1 C=1")
  roads("A>B B>C C>Z A>D D>Z", "D=1")
end)

check("the searcher expands few states", {
  points = 2, rounds = 3,
  hint = "Add problem:estimate(neighbor) to the priority. Push a state again only if the new way to it is shorter.",
}, function(round)
  field(9, 6 * round)
  solve_sliding(3, 3, 8 + 2 * round)
end)

check("the estimate helps, and is never too high", {
  points = 2, rounds = 12,
  hint = "Compare each tile with its place in goal, which differs from puzzle to puzzle. The gap is not a tile.",
}, function(round)
  guide(2 + round % 2, 2 + round % 3, math.floor(round * 2 / 3), misplaced, 1)
end)

check("the estimate is close", {
  points = 2, rounds = 4,
  hint = "One move takes one tile one row or one column nearer. Add up the rows and columns that each tile must go.",
}, function(round)
  guide(3, 3 + round % 2, 16, distances, 1.25)
end)

return { field = field, solve_sliding = solve_sliding, guide = guide, distances = distances }
