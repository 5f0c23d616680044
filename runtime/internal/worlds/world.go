// Package worlds is how a world joins Terrarium. Each world is a package below this one, with a line
// in package all, and a line in runtime/cli/worlds.go if it has a command.
//
// The engine of a shared page has no shell and no terminal, so the files that need either are left
// out of it by a build constraint.
package worlds

// Settings is what a game is told of how Terrarium was started.
type Settings struct {
	Version   string
	Seed      uint64
	SeedGiven bool   // without --seed a game deals at random
	Generator string // that the dungeon's menu starts with; "" for the usual one
}
