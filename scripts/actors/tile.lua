-- A Tile is a square of paint on the ground. Like a rock, it never does anything.
local Tile = Rock:extend("Tile")
Tile.look = "square"
Tile.sign = "o"
