//go:build !js

package sandbox

// See platform_js.go. Here the system shares out the processor, and stacks grow as they need.
const (
	giveWayEvery = reviewEvery
	slowness     = 1
)

func giveWay() {}
