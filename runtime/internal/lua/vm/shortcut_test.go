package vm_test

import (
	"fmt"
	"testing"
)

func TestShortcutsLeaveMetamethodsAndConversionsAlone(t *testing.T) {
	if failure := newMachine().run(t, `
		assert(-7 % 3 == 2 and 5000.5 % -2 == -1.5 and "010" % "3" == 1)
		assert(1 % setmetatable({}, { __mod = function() return "mod" end }) == "mod")
		assert(#setmetatable({ 1 }, { __len = error }) == 1)

		local kept, asked = {}, setmetatable({}, { __index = function(_, key) return key .. "!" end })
		local proxy = setmetatable({ own = 1 }, { __index = asked, __newindex = kept })
		proxy.own, proxy.new, proxy[1] = 2, 3, 4
		assert(proxy.own == 2 and proxy.new == "new!" and kept.new == 3 and kept[1] == 4)

		local same, nan, text = { __eq = function() return true end }, 0 / 0, "1"
		local a, b, plain, one = setmetatable({}, same), setmetatable({}, same), {}, 1
		assert(a == b and a ~= plain and plain ~= a and plain == plain and nan ~= nan and one ~= text and text == one .. "")

		local step, seen = ipairs({}), ""
		for i, item, extra in ipairs({ "a", false, nil, "d" }) do seen = seen .. i .. tostring(item) .. tostring(extra) end
		for i in step, { "a", "b" }, "1" do seen = seen .. i end
		assert(seen == "1anil2falsenil2")

		local function deep(n) if n > 0 then return proxy.own + deep(n - 1) end return 0 end
		assert(deep(5000) == 10000)
	`); failure != nil {
		t.Error(failure.Value)
	}
}

func TestAnIfOfOneInstructionAgreesWithALongerOne(t *testing.T) {
	for _, condition := range []string{"a < b", "a >= b", "a == b", "a ~= b", "c", "c and a <= b", "(c or a > b) and a", "a < b or c", "not c"} {
		for _, body := range []string{"r = r + 1", "r = b", "r = r", "r = false", "return b", "return"} {
			source := fmt.Sprintf(`
				local function short(a, b, c, r) if %s then %s elseif a == 2 then r = 7 end if %[1]s then %[2]s end return r end
				local function long(a, b, c, r) if %[1]s then type(r) %[2]s elseif a == 2 then r = 7 end if %[1]s then type(r) %[2]s end return r end
				for _, a in ipairs({ 1, 2, 3, 0 / 0 }) do
					assert(short(a, 2, true, 10) == long(a, 2, true, 10) and short(a, 2, nil, 10) == long(a, 2, nil, 10))
				end`, condition, body)
			if failure := newMachine().run(t, source); failure != nil {
				t.Errorf("if %s then %s end: %v", condition, body, failure.Value)
			}
		}
	}
}
