-- Works out an expression such as "8/(3-8/3)" exactly, by Dijkstra's two-stack method.
-- Use it with: local evaluator = require("evaluator")
--
-- Read from left to right. Numbers go on one stack and operators on the other. An operator has to
-- wait there until we know that nothing after it comes first. For 2+3*4-5:
--
--   read   values   operators
--   2+3    2 3      +
--   *4     2 3 4    + *         * comes before +, so + goes on waiting
--   -      14       -           - does not come before * or +, so both are done now
--   5      14 5     -           the end: do what is left, which gives 9
local evaluator = {}

local PRECEDENCE = { ["+"] = 1, ["-"] = 1, ["*"] = 2, ["/"] = 2 }

---Splits text into numbers and signs: "12*(3+4)" gives "12", "*", "(", "3", "+", "4", ")".
---@param text string
---@return string[]
function evaluator.tokens(text)
  local tokens = {}
  local position = 1
  while position <= #text do
    local token = string.match(text, "^%d+", position) or string.sub(text, position, position)
    if not string.match(token, "%s") then
      table.insert(tokens, token)
    end
    position = position + #token
  end
  return tokens
end

---Does the waiting operators, from the top of the stack, while they have at least this precedence.
---An opening bracket has none, so the work stops there.
---@param values Fraction[]
---@param operators string[]
---@param precedence integer
---@return boolean ok false after a division by zero
local function do_waiting(values, operators, precedence)
  while (PRECEDENCE[operators[#operators]] or 0) >= precedence do
    local operator = table.remove(operators)
    local right = table.remove(values) -- the right side went on last, so it comes off first
    local left = table.remove(values)
    if operator == "+" then
      table.insert(values, left + right)
    elseif operator == "-" then
      table.insert(values, left - right)
    elseif operator == "*" then
      table.insert(values, left * right)
    elseif right:equals(0) then
      return false
    else
      table.insert(values, left / right)
    end
  end
  return true
end

---Returns the value of an expression, or nil and the reason why it has none.
---@param text string whole numbers, + - * / and round brackets
---@return Fraction? value
---@return string? problem
function evaluator.evaluate(text)
  local values, operators = {}, {}
  local wants_number = true -- numbers and operators must take turns
  for _, token in ipairs(evaluator.tokens(text)) do
    if wants_number and token == "(" then
      table.insert(operators, token)
    elseif wants_number and string.match(token, "^%d") then
      table.insert(values, Fraction(tonumber(token, 10)))
      wants_number = false
    elseif wants_number or not (PRECEDENCE[token] or token == ")") then
      return nil, "did not expect " .. token
    elseif not do_waiting(values, operators, PRECEDENCE[token] or 1) then
      return nil, "division by zero"
    elseif token ~= ")" then
      table.insert(operators, token)
      wants_number = true
    elseif table.remove(operators) ~= "(" then
      return nil, "a bracket was never opened"
    end
  end
  if wants_number then
    return nil, "a number is missing at the end"
  elseif not do_waiting(values, operators, 1) then
    return nil, "division by zero"
  elseif #operators > 0 then
    return nil, "a bracket was never closed"
  end
  return values[1]
end

return evaluator
