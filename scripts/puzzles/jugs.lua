-- Measure out 4 litres with a jug that holds 3 and one that holds 5.
-- This puzzle has no draw, so its search is shown as a tree of states.
local SMALL, LARGE, WANTED = 3, 5, 4

puzzle("jugs", {
  start = { small = 0, large = 0 },

  moves = function(jugs)
    local small, large = jugs.small, jugs.large
    local into_large = math.min(small, LARGE - large)
    local into_small = math.min(large, SMALL - small)
    return {
      { small = SMALL, large = large }, -- fill one
      { small = small, large = LARGE },
      { small = 0, large = large }, -- empty one
      { small = small, large = 0 },
      { small = small - into_large, large = large + into_large }, -- pour one into the other
      { small = small + into_small, large = large - into_small },
    }
  end,

  solved = function(jugs)
    return jugs.small == WANTED or jugs.large == WANTED
  end,
})
