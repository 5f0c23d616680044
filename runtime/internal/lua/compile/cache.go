package compile

import (
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// cacheBytes is how much source the cache holds before it starts afresh.
const cacheBytes = 1 << 20

// cache is shared by every state in the process, which is safe because prototypes never change.
var cache struct {
	sync.Mutex
	protos map[[2]string]*lua.FunctionProto
	bytes  int
}

// Cached is Compile for files, which every reload and every fresh state asks for again.
func Cached(name, text string) (*lua.FunctionProto, error) {
	key := [2]string{name, text}
	cache.Lock()
	proto := cache.protos[key]
	cache.Unlock()
	if proto != nil {
		return proto, nil
	}
	proto, err := Compile(name, text)
	if err != nil {
		return nil, err
	}
	const overhead = 100
	cache.Lock()
	defer cache.Unlock()
	if cache.protos == nil || cache.bytes > cacheBytes {
		cache.protos, cache.bytes = map[[2]string]*lua.FunctionProto{}, 0
	}
	cache.protos[key] = proto
	cache.bytes += len(text) + overhead
	return proto, nil
}
