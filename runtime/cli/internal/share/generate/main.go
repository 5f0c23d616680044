// Generate builds the engine of shared pages into a folder, with the script by which Go starts it.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal("the WebAssembly engine was not built: ", err)
	}
}

func generate(folder string) error {
	scratch, err := os.MkdirTemp("", "terrarium-engine-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	linked := filepath.Join(scratch, "engine.wasm")
	if _, err := goForWasm("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", linked, "terrarium/runtime/cli/internal/share/engine"); err != nil {
		return err
	}
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	engine, noEngine := os.ReadFile(linked)
	starter, noStarter := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(engine)
	if err := errors.Join(noEngine, noStarter, err, packer.Close()); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "engine.wasm.gz"), packed.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, "wasm_exec.js"), starter, 0o644),
	)
}

func goForWasm(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
