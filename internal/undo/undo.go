// Package undo keeps a journal of changes to Lua tables and classes, so that a reload can take
// them back.
package undo

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Store is a table, or anything else that holds Lua values by key.
type Store interface {
	RawGet(key lua.LValue) lua.LValue
	RawSet(key, value lua.LValue)
}

// Change is what a key of a store held before it changed.
type Change struct {
	Store    Store
	Key, Was lua.LValue
}

// Journal is a list of changes, the oldest first.
type Journal []Change

// Note records a key's value. Call it just before the value changes.
func (j *Journal) Note(store Store, key lua.LValue) {
	*j = append(*j, Change{store, key, store.RawGet(key)})
}

// Undo takes the changes back, and returns the journal whose Undo makes them again.
func (j Journal) Undo() (redo Journal) {
	for _, change := range slices.Backward(j) {
		redo.Note(change.Store, change.Key)
		change.Store.RawSet(change.Key, change.Was)
	}
	return redo
}
