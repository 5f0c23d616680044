local CrabCritter = Critter:extend("CrabCritter")
CrabCritter.look = "crab"

---@return Actor[] the actors that it may eat
function CrabCritter:get_actors()
  local actors = {}
  -- YOUR CODE HERE
  return actors
end

---@return Location[] the places that it may walk to
function CrabCritter:get_move_locations()
  local places = {}
  -- YOUR CODE HERE
  return places
end

---@param place Location where to go, or its own place if it is stuck
function CrabCritter:make_move(place)
  -- YOUR CODE HERE
end
