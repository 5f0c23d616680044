local Chameleon = Critter:extend("Chameleon")
Chameleon.look = "chameleon"

local function darker(value)
  return math.floor(value * 95 / 100)
end

---@return Actor[]
function Chameleon:get_actors()
  local actors = {}
  for _, turn in ipairs({ Location.AHEAD, Location.HALF_CIRCLE }) do
    local place = self:location():adjacent(self:direction() + turn)
    if self:world():is_valid(place) and self:world():get(place) ~= nil then
      table.insert(actors, self:world():get(place))
    end
  end
  return actors
end

---@param actors Actor[]
function Chameleon:process_actors(actors)
  if #actors > 0 then
    self:set_color(actors[math.random(#actors)]:color())
  else
    local r, g, b = Color.channels(self:color())
    self:set_color(Color.rgb(darker(r), darker(g), darker(b)))
  end
end

---@param place Location
function Chameleon:make_move(place)
  if place ~= self:location() then
    self:set_direction(self:location():direction_toward(place))
    self:move_to(place)
  end
end
