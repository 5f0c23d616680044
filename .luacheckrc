std = "lua51"
max_line_length = 120
self = false -- a method need not use self

exclude_files = { "**/node_modules", "dist" }

-- Terrarium's own names. Reading any other global is a fault, unless it is listed below.
read_globals = {
  "World", "Location", "Actor", "Rock", "Flower", "Bug", "Critter", "Robot", "Color", "scenario", "slider", "sprite",
  "twentyfour", "Fraction", "strategy",
  "dungeon", "generator", "rule", "tile", "monster",
  "puzzle", "searcher", "search",
  "test", "expect",
}

-- A class becomes a global when a script makes it with extend.
local classes = {
  "Animal", "BlusterCritter", "BoxBug", "Chameleon", "ChameleonCritter", "ChameleonKid", "CircleBug", "CrabCritter",
  "DancingBug", "Fox", "Grass", "Jumper", "KingCrab", "LangtonsAnt", "MazeBug", "ModifiedChameleonCritter",
  "QuickCrab", "Rabbit", "RockHound", "SpiralBug", "Sun", "Tile", "WeightedMazeBug", "ZBug",
}
files["scripts"] = { read_globals = classes }
files["stdlib/assignments"] = { read_globals = classes }

-- These define the globals that checks call, or build a class that only their own folder has.
files["stdlib/assignments/a_star"] = { globals = { "estimate" } }
files["stdlib/assignments/sparse_grid"] = { globals = { "last_result", "last_is_error", "beside_another" } }
files["stdlib/assignments/sandpile"] = { read_globals = { "Sandpile" } }

local checks = { read_globals = { "check", "compare", "expect", "student" } }
files["stdlib/assignments/*/checks.lua"] = checks
files["stdlib/assignments/*/hidden.lua"] = checks
files["runtime/internal/classroom"] = checks

-- A starter's gap is not filled in yet, so its arguments and helpers are still unused.
files["**/starter"] = { unused = false, unused_args = false }
