-- A mistake on purpose. This is the "pairs" strategy as it comes out in Java or C, where dividing
-- whole numbers throws the remainder away. It believes that 7*7/(1+1) is 24, and it cannot see
-- 8/(3-8/3). Run `terrarium 24 race truncating` to count the damage.

local function divide(a, b)
  local whole_part = math.modf(a / b) -- the mistake: 49/2 becomes 24
  return whole_part
end

local function combinations(a, b)
  local results = { { a + b, "(A+B)" }, { a * b, "(A*B)" }, { a - b, "(A-B)" }, { b - a, "(B-A)" } }
  if b ~= 0 then
    table.insert(results, { divide(a, b), "(A/B)" })
  end
  if a ~= 0 then
    table.insert(results, { divide(b, a), "(B/A)" })
  end
  return results
end

-- Returns the steps that lead to the target, each as { i, j, pattern }, or nil.
local function search(values, target)
  if #values == 1 then
    if values[1] == target then
      return {}
    end
    return nil
  end
  for i = 1, #values - 1 do
    for j = i + 1, #values do
      local rest = { unpack(values) }
      table.remove(rest, j)
      for _, result in ipairs(combinations(values[i], values[j])) do
        rest[i] = result[1]
        local steps = search(rest, target)
        if steps then
          table.insert(steps, 1, { i, j, result[2] })
          return steps
        end
      end
    end
  end
end

strategy("truncating", function(cards, target)
  local steps = search(cards, target)
  if steps == nil then
    return nil
  end
  -- Take the same steps again, this time with text.
  local texts = { unpack(cards) }
  for _, step in ipairs(steps) do
    local i, j, pattern = unpack(step)
    texts[i] = string.gsub(pattern, "[AB]", { A = texts[i], B = texts[j] })
    table.remove(texts, j)
  end
  return texts[1]
end)
