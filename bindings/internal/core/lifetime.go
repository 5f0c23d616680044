package core

// Lifetime says for how long something holds that a script has set up: until the folder is loaded
// again, until another world is built, or for good. The zero Lifetime is over.
type Lifetime struct {
	ofFolder, ofBuild, endless bool
	count                      int // of loads, or of builds
}

// OfFolder reports whether it began as a file of the scripts folder loaded.
func (l Lifetime) OfFolder() bool { return l.ofFolder }

// LifetimeNow returns the Lifetime of what the running script sets up. What was typed stays for good.
func (env *Env) LifetimeNow(typed bool) Lifetime {
	if env.definitions.Loading() {
		return Lifetime{ofFolder: true, count: env.Patches.loads}
	}
	return Lifetime{ofBuild: !typed, endless: typed, count: env.Patches.builds}
}

// Holds reports whether a Lifetime goes on.
func (env *Env) Holds(l Lifetime) bool {
	return l.endless || l.ofFolder && l.count == env.Patches.loads || l.ofBuild && l.count >= env.Patches.builds
}

// Builds counts the worlds that have been built from a scenario or a file, with the one under way.
func (env *Env) Builds() int { return env.Patches.builds }
