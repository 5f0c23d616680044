local function name_of(state)
  return type(state) == "table" and table.concat(state, ",") or state
end

-- Returns the fewest moves that solve a puzzle (nil if none do), and how many states are that near
-- to the start or nearer: first without those that are exactly so far, and then with them.
local function survey(rules)
  local ring, seen, moves, nearer = { rules.start }, { [name_of(rules.start)] = true }, 0, 0
  while #ring > 0 do
    local next_ring = {}
    for _, state in ipairs(ring) do
      if rules.solved(state) then
        return moves, nearer, nearer + #ring
      end
      for _, neighbor in ipairs(rules.moves(state)) do
        if not seen[name_of(neighbor)] then
          seen[name_of(neighbor)] = true
          table.insert(next_ring, neighbor)
        end
      end
    end
    ring, moves, nearer = next_ring, moves + 1, nearer + #ring
  end
  return nil, nearer, nearer
end

-- Requires a shortest path. A limit of "once" or "early" also bounds the expansions.
local function solve(rules, about, limit)
  local fewest, nearer, as_near = survey(rules)
  local path, expanded = student.search("my_breadth_first", rules, about)
  if fewest == nil then
    expect.equal(path, nil, "The path")
  else
    expect.that(path, "But there is a path.")
    expect.that(#path - 1 == fewest, "That path has " .. #path - 1 .. " moves, and the shortest " .. fewest .. ".")
  end
  local most = ({ once = as_near, early = nearer })[limit] or math.huge
  expect.that(expanded <= most, "It should expand at most " .. most .. ".")
end

-- A puzzle from one-way roads such as "A>B", that lead from A to Z.
local function roads(text, limit)
  local from = {}
  for here, there in text:gmatch("(%u)>(%u)") do
    from[here] = from[here] or {}
    table.insert(from[here], there)
  end
  solve({
    start = "A",
    moves = function(town) return from[town] or {} end,
    solved = function(town) return town == "Z" end,
  }, "Go from A to Z along these one-way roads: " .. text, limit)
end

local function random_roads(count)
  local towns, all = { "A", "B", "C", "D", "E", "F", "G", "H", "Z" }, {}
  for _ = 1, count do
    local here = math.random(#towns - 1)
    table.insert(all, towns[here] .. ">" .. towns[math.random(math.max(1, here - 3), math.min(#towns, here + 3))])
  end
  return table.concat(all, " ")
end

local function jugs(small, large, wanted, limit)
  solve({
    start = { 0, 0 },
    moves = function(state)
      local a, b = state[1], state[2]
      local left, right = math.min(b, small - a), math.min(a, large - b)
      return { { small, b }, { a, large }, { 0, b }, { a, 0 }, { a + left, b - left }, { a - right, b + right } }
    end,
    solved = function(state) return state[2] == wanted end,
  }, ("Two jugs hold %d and %d litres, and a state says how full they are. Get %d into the second.")
    :format(small, large, wanted), limit)
end

check("follows a single road", {
  points = 1,
  hint = "Return a list of states, from problem.start to the solved one. Note where each state came from.",
}, function()
  roads("A>Z")
  roads("A>B B>C C>Z")
end)

check("takes the shortest of several ways", {
  points = 2,
  hint = "Take out the oldest state, not the newest. Note where a state came from only when you first see it.",
}, function()
  roads("A>B A>C B>D D>E E>Z C>Z")
  roads("A>C A>B B>D D>E E>Z C>Z")
  roads("A>B A>C B>C C>D D>Z")
end)

check("copes with loops, and with no path at all", {
  points = 2, rounds = 12,
  hint = "Mark each state as seen when you put it in the queue, and the start too. An empty queue means no path.",
}, function(round)
  if round == 1 then
    roads("A>B B>A B>C C>B C>Z", "once")
    roads("A>B B>C C>A Z>A", "once")
  end
  roads(random_roads(10 + round), "once")
end)

check("knows a start that is solved already", {
  points = 1,
  hint = "Ask problem:solved(problem.start) before anything else. That path is a list of one state.",
}, function()
  solve({
    start = 7,
    moves = function(n) return { n + 1 } end,
    solved = function(n) return n % 7 == 0 end,
  }, "Count up from 7 to any multiple of 7.")
end)

check("remembers states that are tables", {
  points = 2,
  hint = "Use problem:key(state) as the key of your tables, and the state itself everywhere else.",
}, function()
  jugs(3, 5, 4, "once")
  jugs(2, 6, 3, "once")
end)

check("stops as soon as it sees the goal", {
  points = 2, rounds = 6,
  hint = "Ask problem:solved about each neighbour, just before you would put it in the queue.",
}, function(round)
  if round == 1 then
    roads("A>B A>C A>D A>Z", "early")
  end
  roads(random_roads(20), "early")
end)

return { solve = solve, jugs = jugs }
