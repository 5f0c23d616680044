package vm

import (
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

// isSmall compares bits, by which every negative number, -0 and NaN are large.
func isSmall(x float64) bool {
	return math.Float64bits(x) < math.Float64bits(float64(len(smallNumbers))) && x == float64(int(x))
}

// Number makes a Lua value, without an allocation for a small whole number.
func Number(x float64) lua.LValue {
	if isSmall(x) {
		return smallNumbers[int(x)]
	}
	return lua.LNumber(x)
}

// Number is the function Number with one allocation for many numbers, as gopher-lua's own
// arithmetic has. An interface is a type and a pointer, and this points one into the page.
func (m *Machine) Number(x float64) lua.LValue {
	if isSmall(x) {
		return smallNumbers[int(x)]
	}
	if m.pageLeft == 0 {
		m.page, m.pageLeft = new([numbersPerPage]float64), numbersPerPage
	}
	m.pageLeft--
	m.page[m.pageLeft] = x
	value := smallNumbers[0]
	(*[2]unsafe.Pointer)(unsafe.Pointer(&value))[1] = unsafe.Pointer(&m.page[m.pageLeft])
	return value
}

const numbersPerPage = 32
