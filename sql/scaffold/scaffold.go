// Package scaffold writes a small working pipeline to start from.
package scaffold

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"

	"strata/sql/deploy"
	"strata/sql/pg/script"
)

// template is a pipeline named myshop.
//
//go:embed template
var template embed.FS

// plainName is short enough for the longest name built from it to fit PostgreSQL's 63 bytes.
var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

// Name returns the name of the pipeline in a folder: the folder's own, made fit for SQL.
func Name(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	name := strings.NewReplacer("-", "_", " ", "_", ".", "_").Replace(strings.ToLower(filepath.Base(dir)))
	if !plainName.MatchString(name) {
		name = "own"
	}
	if deploy.CheckPipelines([]string{name}) == nil {
		name = "my_" + name // The shipped pipeline of that name must not be declared anew.
	}
	return name, nil
}

// Write creates the pipeline in dir and returns its files. It never writes into another pipeline.
func Write(dir, name string) (paths []string, err error) {
	if deploy.IsFolder(dir) {
		return nil, fmt.Errorf("%s already holds a pipeline; choose another folder", dir)
	}
	root, err := fs.Sub(template, "template")
	if err != nil {
		return nil, err
	}
	files, err := script.ReadDir(root, ".")
	if err != nil {
		return nil, err
	}
	renamed := fstest.MapFS{}
	for _, file := range files {
		renamed[file.Path] = &fstest.MapFile{Data: []byte(strings.NewReplacer("myshop", name, "MYSHOP", strings.ToUpper(name)).Replace(file.Body))}
		paths = append(paths, filepath.Join(dir, file.Path))
	}
	return paths, os.CopyFS(dir, renamed)
}
