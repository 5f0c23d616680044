# `goreleaser release --snapshot --clean` builds every archive, and their checksums, into dist/.
version: 2
project_name: terrarium

before:
  hooks:
    - go generate ./...
    - go run -pgo=off -ldflags "-X terrarium/runtime/cli.release={{ .Version }}" . share --out examples.html

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X terrarium/runtime/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CONTRIBUTING.md, examples.html, docs/**/*, docs/*.md]

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
