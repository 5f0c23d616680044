-- Meet in the middle. The last step of a solution joins two groups of cards, so list what each
-- group can make. Then, for each value of one group, work out what the other group would have to
-- make, and look that up. One look-up replaces a whole loop.

-- Lists every way to share the cards between two groups, as { left, right }.
local function splits(cards)
  local all = { { { cards[1] }, {} } }
  for i = 2, #cards do
    local longer = {}
    for _, split in ipairs(all) do
      local left, right = split[1], split[2]
      table.insert(longer, { { cards[i], unpack(left) }, right })
      table.insert(longer, { left, { cards[i], unpack(right) } })
    end
    all = longer
  end
  table.remove(all, 1) -- the first has every card on the left
  return all
end

-- Returns what a group can make, as a table from a value's text, such as "8/3", to a way to make
-- it. (A Fraction is no use as a key: two equal ones are still two keys.)
local function makes(cards, known)
  local name = table.concat(cards, " ")
  if known[name] then
    return known[name]
  end
  local ways = {}
  local function add(value, a, operator, b)
    local key = tostring(value)
    ways[key] = ways[key] or { value = value, text = "(" .. a.text .. operator .. b.text .. ")" }
  end
  if #cards == 1 then
    ways[name] = { value = Fraction(cards[1]), text = name }
  end
  for _, split in ipairs(splits(cards)) do
    for _, a in pairs(makes(split[1], known)) do
      for _, b in pairs(makes(split[2], known)) do
        add(a.value + b.value, a, "+", b)
        add(a.value * b.value, a, "*", b)
        add(a.value - b.value, a, "-", b)
        add(b.value - a.value, b, "-", a)
        if not b.value:equals(0) then
          add(a.value / b.value, a, "/", b)
        end
        if not a.value:equals(0) then
          add(b.value / a.value, b, "/", a)
        end
      end
    end
  end
  known[name] = ways
  return ways
end

-- Lists the partners that would take the value a to the target, and how.
local function partners(a, target)
  local wanted = { { target - a, "A+B" }, { a - target, "A-B" }, { a + target, "B-A" } }
  if not a:equals(0) then
    table.insert(wanted, { target / a, "A*B" })
    table.insert(wanted, { target * a, "B/A" })
    if target ~= 0 then
      table.insert(wanted, { a / target, "A/B" })
    end
  end
  return wanted
end

local function meet(few, many, target)
  for _, a in pairs(few) do
    for _, partner in ipairs(partners(a.value, target)) do
      local b = many[tostring(partner[1])]
      if b then
        local answer = string.gsub(partner[2], "[AB]", { A = a.text, B = b.text })
        return answer
      end
    end
  end
end

strategy("subsets", function(cards, target)
  local known = {}
  for _, split in ipairs(splits(cards)) do
    local small, large = split[1], split[2]
    if #small > #large then
      small, large = large, small
    end
    local answer = meet(makes(small, known), makes(large, known), target)
    if answer then
      return answer
    end
  end
end)
