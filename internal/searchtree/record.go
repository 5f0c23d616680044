// Package searchtree remembers how a search went, and reasons about the moves between states. It
// knows nothing of Lua: a state is any value, and two are equal if their keys are.
package searchtree

// The bounds of a Record. A search that passes one goes on, and is only counted.
const (
	MostExpansions = 20_000
	MostStates     = 100_000
	MostBytes      = 2 << 20 // of the states written out, which as tables take ten times as much
)

// Node is one state that a search met.
type Node[State any] struct {
	State State
	// Parent is the node whose moves first gave this one, or -1.
	Parent int
	// Found and Expanded count the expansions up to the one that found it, and up to its own first.
	// Expanded is 0 if there was none.
	Found, Expanded int
}

// Record is the beginning of a search. Its zero value is empty and ready.
type Record[Key comparable, State any] struct {
	// Nodes are in the order in which they were found.
	Nodes []Node[State]
	// Order has a node for each expansion.
	Order []int

	index map[Key]int
	bytes int
}

// Full reports whether the record takes no more expansions.
func (r *Record[Key, State]) Full() bool {
	return len(r.Order) >= MostExpansions || !r.HasRoom()
}

// HasRoom reports whether the record takes another state.
func (r *Record[Key, State]) HasRoom() bool { return len(r.Nodes) < MostStates && r.bytes < MostBytes }

// Find returns the node of a state.
func (r *Record[Key, State]) Find(key Key) (node int, ok bool) {
	node, ok = r.index[key]
	return node, ok
}

// Add notes a state of about that many bytes as found by the latest expansion, unless it is known.
func (r *Record[Key, State]) Add(key Key, state State, bytes, parent int) (node int) {
	if node, ok := r.index[key]; ok {
		return node
	}
	if r.index == nil {
		r.index = map[Key]int{}
	}
	r.index[key], r.bytes = len(r.Nodes), r.bytes+bytes
	r.Nodes = append(r.Nodes, Node[State]{State: state, Parent: parent, Found: len(r.Order)})
	return len(r.Nodes) - 1
}

// Expand notes an expansion, and reports whether that node has had one before.
func (r *Record[Key, State]) Expand(node int) (again bool) {
	r.Order = append(r.Order, node)
	if again = r.Nodes[node].Expanded > 0; !again {
		r.Nodes[node].Expanded = len(r.Order)
	}
	return again
}
