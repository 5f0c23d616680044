-- A WeightedMazeBug learns which way the maze leads. A move forward adds 1 to the weight of its
-- direction, backing up takes the 1 off again, and a heavier direction is chosen more often.
local WeightedMazeBug = MazeBug:extend("WeightedMazeBug")
WeightedMazeBug.sign = "W"

function WeightedMazeBug:init(color)
  MazeBug.init(self, color)
  self.weights = { [Location.NORTH] = 1, [Location.EAST] = 1, [Location.SOUTH] = 1, [Location.WEST] = 1 }
end

-- Like a raffle: each direction holds as many tickets as its weight.
function WeightedMazeBug:choose(directions)
  local tickets = 0
  for _, direction in ipairs(directions) do
    tickets = tickets + self.weights[direction]
  end
  local winner = self:world():random() * tickets
  for _, direction in ipairs(directions) do
    winner = winner - self.weights[direction]
    if winner < 0 then
      return direction
    end
  end
end

function WeightedMazeBug:go_forward(direction)
  self.weights[direction] = self.weights[direction] + 1
  MazeBug.go_forward(self, direction)
end

function WeightedMazeBug:go_back(direction)
  local undone = self.path[#self.path]
  self.weights[undone] = self.weights[undone] - 1
  MazeBug.go_back(self, direction)
end
