local calculator = {}

local STRENGTH = { ["("] = 0, ["+"] = 1, ["-"] = 1, ["*"] = 2, ["/"] = 2, ["^"] = 3 }

---@param text string
---@return (number|string)[]
local function tokens(text)
  local list = {}
  for word in text:gsub("%p", " %0 "):gmatch("%S+") do
    table.insert(list, tonumber(word) or word)
  end
  return list
end

local function apply(left, operator, right)
  if operator == "+" then
    return left + right
  elseif operator == "-" then
    return left - right
  elseif operator == "*" then
    return left * right
  elseif operator == "/" then
    return left / right
  end
  return left ^ right
end

local function reduce(numbers, operators)
  local right = table.remove(numbers)
  local left = table.remove(numbers)
  table.insert(numbers, apply(left, table.remove(operators), right))
end

local function comes_first(waiting, operator)
  return operator ~= "^" and STRENGTH[waiting] >= STRENGTH[operator]
end

---@param text string
---@return number
function calculator.evaluate(text)
  local numbers, operators = {}, {}
  for _, token in ipairs(tokens(text)) do
    if type(token) == "number" then
      table.insert(numbers, token)
    elseif token == "(" then
      table.insert(operators, token)
    elseif token == ")" then
      while operators[#operators] ~= "(" do
        reduce(numbers, operators)
      end
      table.remove(operators)
    else
      while #operators > 0 and comes_first(operators[#operators], token) do
        reduce(numbers, operators)
      end
      table.insert(operators, token)
    end
  end
  while #operators > 0 do
    reduce(numbers, operators)
  end
  return numbers[1]
end

return calculator
