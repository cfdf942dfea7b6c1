// Package scaffold writes a small working pipeline to start from.
package scaffold

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"strata/sql/deploy"
	"strata/sql/pg/script"
)

// template is a pipeline named myshop.
//
//go:embed template
var template embed.FS

// Name returns the name of the pipeline in a folder: the folder's own, made fit for SQL.
func Name(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return deploy.PipelineName(filepath.Base(dir)), nil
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
	// A model comes first, since that is what to read first.
	slices.SortStableFunc(files, func(a, b script.File) int { return cmp.Compare(readingOrder(a), readingOrder(b)) })
	rename := strings.NewReplacer("myshop", name, "MYSHOP", strings.ToUpper(name)).Replace
	renamed := fstest.MapFS{}
	for _, file := range files {
		renamed[rename(file.Path)] = &fstest.MapFile{Data: []byte(rename(file.Body))}
		paths = append(paths, filepath.Join(dir, rename(file.Path)))
	}
	return paths, os.CopyFS(dir, renamed)
}

func readingOrder(file script.File) int {
	folder, _, _ := strings.Cut(file.Path, "/")
	return slices.Index([]string{"models", "migrations", "procedures", "tests"}, folder)
}
