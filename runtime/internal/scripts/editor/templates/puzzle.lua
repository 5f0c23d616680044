-- Try it in the Lua line:
--   world = search.run({ puzzle = "my_name", searcher = "breadth_first" })
-- From 1, reach 10 by adding one or doubling.
puzzle("my_name", {
  start = 1,
  moves = function(number)
    return { number + 1, number * 2 }
  end,
  solved = function(number)
    return number == 10
  end,
})
