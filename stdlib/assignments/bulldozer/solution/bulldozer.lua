local Bulldozer = Actor:extend("Bulldozer")
Bulldozer.look = "arrow"

function Bulldozer:act()
  local world, direction = self:world(), self:direction()
  local train = { self }
  local place = self:location():adjacent(direction)
  while world:is_valid(place) and world:get(place) ~= nil and world:get(place):is(Rock) do
    table.insert(train, world:get(place))
    place = place:adjacent(direction)
  end

  if world:is_valid(place) and (world:get(place) == nil or world:get(place):is(Flower)) then
    -- The front one goes first, to make room for the next.
    for position = #train, 1, -1 do
      train[position]:move_to(train[position]:location():adjacent(direction))
    end
  else
    self:set_direction(direction + Location.LEFT)
  end
end
