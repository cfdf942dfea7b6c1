package deploy

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"strata/jobs/engine/queue"
	"strata/migrations"
	"strata/procedures"
	"strata/sql/pg/script"
)

const engine = "engine"

// ErrNotAPipeline is returned for a folder that is missing or holds something else.
var ErrNotAPipeline = errors.New("is not a folder with procedures/, models/ or migrations/ in it; strata new makes one to start from")

// Source is what is deployed as one: the engine, a shipped pipeline or a user's folder.
type Source struct {
	// Name is a shipped folder's name, or a user's folder's with a slash after it.
	Name string
	// Folder is where a user's files were read.
	Folder string
	// The files' paths start with migrations/ and procedures/. A user's procedures are followed by those in models/.
	Migrations, Procedures []script.File
}

func (s Source) isOwn() bool { return strings.HasSuffix(s.Name, "/") }

// describe names a file for messages.
func (s Source) describe(file string) string {
	if s.isOwn() {
		return s.Name + file
	}
	return file
}

// ReadFolder reads a user's pipeline. The folder's name identifies it from one deploy to the next.
func ReadFolder(dir string) (Source, error) {
	folder, err := filepath.Abs(dir)
	if err != nil {
		return Source{}, err
	}
	if !IsFolder(folder) {
		return Source{}, fmt.Errorf("%s %w", dir, ErrNotAPipeline)
	}
	source := Source{Name: filepath.Base(folder) + "/", Folder: folder}
	tables, tablesErr := script.ReadDir(os.DirFS(folder), "migrations")
	code, codeErr := script.ReadDir(os.DirFS(folder), "procedures")
	models, modelsErr := script.ReadDir(os.DirFS(folder), "models")
	if err := errors.Join(tablesErr, codeErr, modelsErr); err != nil {
		return Source{}, fmt.Errorf("in %s: %w", dir, err)
	}
	source.Migrations, source.Procedures = tables, slices.Concat(code, models)
	return source, nil
}

// IsFolder reports whether dir is laid out as a pipeline.
func IsFolder(dir string) bool {
	return slices.ContainsFunc([]string{"procedures", "models", "migrations"}, func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.IsDir()
	})
}

// shipped returns the engine and then the pipelines that are built into this program.
var shipped = sync.OnceValues(func() ([]Source, error) {
	names := []string{engine}
	for _, fsys := range []fs.FS{migrations.FS, procedures.FS} {
		entries, err := fs.ReadDir(fsys, ".")
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() && !slices.Contains(names, entry.Name()) {
				names = append(names, entry.Name())
			}
		}
	}
	var sources []Source
	for _, name := range names {
		tables, tablesErr := readUnder("migrations", migrations.FS, name)
		code, codeErr := readUnder("procedures", procedures.FS, name)
		if err := errors.Join(tablesErr, codeErr); err != nil {
			return nil, err
		}
		sources = append(sources, Source{Name: name, Migrations: tables, Procedures: code})
	}
	return sources, nil
})

// CheckPipelines refuses a name that Options.Pipelines does not take.
func CheckPipelines(names []string) error {
	sources, err := shipped()
	if err != nil {
		return err
	}
	var valid []string
	for _, source := range sources[1:] {
		valid = append(valid, source.Name)
	}
	valid = append(valid, AllPipelines, NoPipelines)
	for _, name := range names {
		if !slices.Contains(valid, name) {
			return fmt.Errorf("no shipped pipeline is named %q: choose from %s", name, strings.Join(valid, ", "))
		}
	}
	return nil
}

// readUnder reads a folder of fsys, and names the files as they are known outside it.
func readUnder(prefix string, fsys fs.FS, dir string) ([]script.File, error) {
	files, err := script.ReadDir(fsys, dir)
	for i := range files {
		files[i].Path = path.Join(prefix, files[i].Path)
	}
	return files, err
}

// Fingerprint identifies all the SQL that is built into this program, River's included.
func Fingerprint() (string, error) { return fingerprint() }

var fingerprint = sync.OnceValues(computeFingerprint)

// computeFingerprint streams the files as they are, since every command waits for it.
func computeFingerprint() (string, error) {
	river, err := queue.LastMigration()
	sum, buffer := sha256.New(), make([]byte, 32<<10)
	fmt.Fprint(sum, river)
	for _, fsys := range []fs.FS{migrations.FS, procedures.FS} {
		err = errors.Join(err, fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".sql" {
				return err
			}
			file, err := fsys.Open(name)
			if err != nil {
				return err
			}
			fmt.Fprint(sum, "\x00", name, "\x00")
			_, err = io.CopyBuffer(sum, file, buffer)
			return errors.Join(err, file.Close())
		}))
	}
	return hex.EncodeToString(sum.Sum(nil)[:6]), err
}

// releaseChecksum identifies a set of procedures, whatever order its folders were first deployed in.
func releaseChecksum(sources []Source) string {
	var parts []string
	for _, source := range sources {
		for _, file := range source.Procedures {
			parts = append(parts, checksum(source.Name, file.Path, file.Body))
		}
	}
	slices.Sort(parts)
	return checksum(parts...)
}

func checksum(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:6])
}

func find(sources []Source, name string) int {
	return slices.IndexFunc(sources, func(s Source) bool { return s.Name == name })
}
