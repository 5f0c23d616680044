package sandbox_test

import (
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/sandbox"
)

var workloads = []struct{ name, source string }{
	{"calls", "local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end fib(25)"},
	{"modulo", "local n = 0 for i = 1, 3e5 do n = (n * 31 + i) % 1000003 end"},
	{"multiples", "local n = 0 for i = 1, 3e5 do if i % 7 == 0 then n = n + 1 end end"},
	{"records", "for i = 1, 5e4 do local p = {} p.x, p.y = i, i end"},
	{"pairs", "for i = 1, 5e4 do local p = {} p[1], p[2] = i, i end"},
	{"sieve", "local t = {} for i = 2, 1e5 do if not t[i] then for j = i * i, 1e5, i do t[j] = true end end end"},
	{"stack", "local t = {} for i = 1, 1e4 do t[#t + 1] = i end while #t > 0 do t[#t] = nil end"},
	{"grid", "local t = {} for y = 1, 300 do local r = {} for x = 1, 300 do r[x] = x end t[y] = r end"},
	{"text", "for i = 1, 2e4 do local _ = ('n' .. i):gsub('%d', '<%0>') end"},
	{"pcall", "for i = 1, 1e5 do pcall(type, i) end"},
	{"yield", "local f = coroutine.wrap(function() while true do coroutine.yield() end end) for _ = 1, 5e4 do f() end"},
}

// BenchmarkWork times the sandbox, limits and all, beside stock gopher-lua with no limit.
func BenchmarkWork(b *testing.B) {
	for _, work := range workloads {
		b.Run(work.name+"/sandbox", func(b *testing.B) {
			s := sandbox.New(sandbox.Config{Limits: sandbox.DefaultLimits})
			for b.Loop() {
				if err := run(s, work.source); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(work.name+"/stock", func(b *testing.B) {
			L := lua.NewState()
			for b.Loop() {
				if err := L.DoString(work.source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	b.Run("sandbox", func(b *testing.B) {
		for b.Loop() {
			if err := run(sandbox.New(sandbox.Config{Limits: sandbox.DefaultLimits}), ""); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("stock", func(b *testing.B) {
		for b.Loop() {
			lua.NewState()
		}
	})
}
