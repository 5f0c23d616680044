// Package watch notices when the scripts in a folder change.
package watch

import (
	"context"
	"os"
	"syscall/js"

	"terrarium/runtime/internal/scripts/loader"
)

// Scripts sends the folder's contents whenever a write makes them differ from the last sent, or at
// first from known, until ctx ends. The disk of a shared page announces each write, once it is whole.
func Scripts(ctx context.Context, dir string, known loader.Folder) <-chan loader.Folder {
	hints, changes := make(chan struct{}, 1), make(chan loader.Folder, 1)
	hint := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case hints <- struct{}{}:
		default:
		}
		return nil
	})
	js.Global().Call("addEventListener", "diskchange", hint)
	go func() {
		defer hint.Release()
		defer js.Global().Call("removeEventListener", "diskchange", hint)
		for {
			select {
			case <-ctx.Done():
				return
			case <-hints:
			}
			if folder := loader.Read(os.DirFS(dir)); !folder.Same(known) {
				known = folder
				select {
				case <-changes:
				default:
				}
				changes <- folder
			}
		}
	}()
	return changes
}
