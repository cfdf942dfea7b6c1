package sqltest

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"strata/sql/deploy"
	"strata/sql/pg/script"
	"strata/sql/tests"
)

// Test is one file, and the fixtures that run before it.
type Test struct {
	script.File
	Fixtures []script.File
}

// Collect sorts files into tests and fixtures. A file whose name starts with "_" is a fixture:
// it runs before each test in its folder and below.
func Collect(files []script.File) (found []Test) {
	isFixture := func(file script.File) bool { return strings.HasPrefix(path.Base(file.Path), "_") }
	for _, file := range files {
		if isFixture(file) {
			continue
		}
		test := Test{File: file}
		for _, other := range files {
			if dir, _ := path.Split(other.Path); isFixture(other) && strings.HasPrefix(file.Path, dir) {
				test.Fixtures = append(test.Fixtures, other)
			}
		}
		found = append(found, test)
	}
	return found
}

// Shipped returns the tests of the engine and of the named pipelines; with no names, of all.
func Shipped(pipelines []string) ([]Test, error) {
	files, err := script.ReadDir(tests.FS, ".")
	return slices.DeleteFunc(Collect(files), func(t Test) bool {
		folder, _, _ := strings.Cut(t.Path, "/")
		return len(pipelines) > 0 && folder != "engine" && !slices.Contains(pipelines, folder) && !slices.Contains(pipelines, deploy.AllPipelines)
	}), err
}

// Find reads the test file at name, or those below it. Fixtures are taken from root down:
// the enclosing folder named tests, or else name's own folder.
func Find(name string) (found []Test, root string, err error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, "", fmt.Errorf("no tests: %w", err)
	}
	name = filepath.Clean(name)
	if root = name; !info.IsDir() {
		root = filepath.Dir(name)
	}
	absolute, err := filepath.Abs(root)
	if err != nil {
		return nil, "", err
	}
	for dir := root; absolute != filepath.Dir(absolute); dir, absolute = filepath.Join(dir, ".."), filepath.Dir(absolute) {
		if filepath.Base(absolute) == "tests" {
			root = dir
			break
		}
	}
	files, err := script.ReadDir(os.DirFS(root), ".")
	if err != nil {
		return nil, "", fmt.Errorf("in %s: %w", root, err)
	}
	for i := range files {
		files[i].Path = filepath.Join(root, files[i].Path)
	}
	found = slices.DeleteFunc(Collect(files), func(t Test) bool { return name != root && !strings.HasPrefix(t.Path+"/", name+"/") })
	if len(found) == 0 {
		return nil, "", fmt.Errorf("no tests: %s has no .sql file but fixtures", name)
	}
	return found, root, nil
}
