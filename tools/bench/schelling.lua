-- Schelling's model, by plain loops. schelling.py is the same model for Mesa.
-- The benchmark puts a line before this file that sets SIDE, PEOPLE and STEPS.
-- luacheck: read globals SIDE PEOPLE STEPS
local RADIUS, ALIKE_WANTED = 2, 8
local world = World({ rows = SIDE, cols = SIDE })
local Person = Actor:extend("Person")

function Person:init(group)
  Actor.init(self)
  self.group = group
end

function Person:decide()
  local here, alike = self:location(), 0
  for row = here.row - RADIUS, here.row + RADIUS do
    for col = here.col - RADIUS, here.col + RADIUS do
      if world:is_valid(row, col) then
        local other = world:get(row, col)
        if other and other ~= self and other.group == self.group then
          alike = alike + 1
        end
      end
    end
  end
  self.happy = alike >= ALIKE_WANTED
  if not self.happy then
    local row, col
    repeat
      row, col = math.random(0, SIDE - 1), math.random(0, SIDE - 1)
    until not world:get(row, col)
    self:move_to(row, col)
  end
end

local people = {}
for i = 1, PEOPLE do
  people[i] = world:add(Person(i % 2))
end
for _ = 1, STEPS do
  for i = #people, 2, -1 do
    local j = math.random(i)
    people[i], people[j] = people[j], people[i]
  end
  for _, person in ipairs(people) do
    person:decide()
  end
end

local happy = 0
for _, person in ipairs(people) do
  if person.happy then
    happy = happy + 1
  end
end
print(happy > 0.95 * PEOPLE and "settled" or "restless")
